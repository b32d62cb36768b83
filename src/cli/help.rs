//! The first page of `--help`, which groups the commands by who uses them.

use clap::Command;

const WIDTH: usize = 110;

const GROUPS: &[(&str, &str)] = &[
    ("To begin", "demo login whoami link completions"),
    ("For everyone", "list runs show history explain attachment comment questions"),
    ("For clerks", "import submit invoices amend withdraw hand-over payee"),
    ("For approvers", "approve reject hold unhold delegate"),
    ("For whoever pays", "release execute claim complete fail"),
    ("For controllers", "statement findings reconcile expire"),
    ("For admins", "controls colleague token suspend reinstate freeze unfreeze erase notifications"),
    ("For auditors", "export verify report receipt witness"),
    ("For an agent's owner", "hook gateway mcp grants"),
    ("For operators", "init serve backup restore recover rebuild key"),
];

/// clap has one heading for all subcommands, so each group is laid out as a program of its own.
pub fn grouped(program: Command) -> Command {
    let mut template = String::from("{about-with-newline}\n{usage-heading} {usage}\n\n");
    for (heading, names) in GROUPS {
        let commands =
            names.split(' ').filter_map(|name| Some((name, program.find_subcommand(name)?.get_about()?)));
        let mut group = Command::new("")
            .subcommands(commands.map(|(name, about)| Command::new(name).about(about.clone())))
            .subcommand_help_heading(heading)
            .disable_help_flag(true)
            .disable_help_subcommand(true)
            .max_term_width(WIDTH)
            .help_template("{all-args}");
        template += &format!("{}\n", group.render_help().ansi());
    }
    let bold = program.get_styles().get_header();
    template += &format!(
        "{bold}Options:{bold:#}\n{{options}}\n\n`countersign COMMAND --help` has a command's options."
    );
    program.max_term_width(WIDTH).help_template(template)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_command_is_listed_once() {
        let mut program = crate::cli::program();
        let mut commands = Vec::from_iter(program.get_subcommands().map(|it| it.get_name().to_owned()));
        let page = program.render_help().to_string();
        let listed = page.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        let mut listed = Vec::from_iter(listed.filter(|name| name.starts_with(char::is_alphabetic)));
        let named = GROUPS.iter().flat_map(|(_, names)| names.split(' '));

        assert_eq!(listed, Vec::from_iter(named));
        listed.sort_unstable();
        commands.sort_unstable();
        assert_eq!(listed, commands);
    }
}
