//! Reads a shell's command line into the commands that it starts, without running or expanding anything.

use std::panic::catch_unwind;

use brush_parser::ast::{
    Command, CommandPrefixOrSuffixItem as Item, CompoundCommand, CompoundList, IoFileRedirectKind,
    IoFileRedirectTarget, IoRedirect, Program, SimpleCommand,
};
use brush_parser::word::{self, WordPiece};
use brush_parser::{ParserOptions, SourceInfo, Token, parse_tokens, uncached_tokenize_str};

use super::message;
use crate::domain::is_invisible;

const MAX_LINE_BYTES: usize = 16 << 10;
const MAX_COMMANDS: usize = 64;
/// The parser recurses and backtracks at each of these, so a hostile line could cost it any time and stack.
const MAX_OPENERS: usize = 4;
const OPENERS: [&str; 8] = ["(", "{", "if", "while", "until", "for", "case", "function"];
const OPTIONS: ParserOptions = ParserOptions {
    enable_extended_globbing: false,
    posix_mode: false,
    sh_mode: false,
    tilde_expansion: true,
};
const NOWHERE: &str = "/dev/null";

/// What a line does, as far as its text says.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Line {
    /// The words of each command.
    pub commands: Vec<Vec<Word>>,
    /// The files that its redirections name.
    pub files: Vec<Word>,
    /// It sets a variable, or writes a file by redirection.
    pub has_side_effects: bool,
    /// It gives a commit its message by a substitution that runs nothing else.
    pub has_a_message: bool,
    /// There may be more to it: it has a substitution, a variable or a loop, or it could not be parsed.
    pub is_opaque: bool,
}

/// A word without its quotes. A leading `~` stays.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Word {
    pub text: String,
    /// Where its first wildcard is, if the shell will put the names of files in its place.
    pub wildcard: Option<usize>,
}

impl Line {
    pub fn read(text: &str) -> Self {
        // The parser is not ours, and the text is an agent's.
        let read = catch_unwind(|| {
            let inlined = message::inlined(text, |start| parse(start).is_some());
            let mut line = Self { has_a_message: inlined.is_some(), ..Self::default() };
            parse(inlined.as_deref().unwrap_or(text))?
                .complete_commands
                .iter()
                .for_each(|list| line.take_list(list));
            (line.commands.len() <= MAX_COMMANDS).then_some(line)
        });
        read.ok().flatten().unwrap_or(Self { is_opaque: true, ..Self::default() })
    }

    fn take_list(&mut self, list: &CompoundList) {
        for (_, pipeline) in list.0.iter().flat_map(|item| item.0.iter()) {
            self.is_opaque |= pipeline.timed.is_some();
            pipeline.seq.iter().for_each(|command| self.take_command(command));
        }
    }

    fn take_command(&mut self, command: &Command) {
        match command {
            Command::Simple(simple) => self.take_simple(simple),
            Command::Compound(compound, redirections) => {
                match compound {
                    CompoundCommand::Subshell(subshell) => self.take_list(&subshell.list),
                    CompoundCommand::BraceGroup(group) => self.take_list(&group.list),
                    _ => self.is_opaque = true,
                }
                redirections.iter().flat_map(|list| &list.0).for_each(|it| self.take_redirection(it));
            }
            Command::Function(_) | Command::ExtendedTest(_) => self.is_opaque = true,
        }
    }

    fn take_simple(&mut self, command: &SimpleCommand) {
        let mut words = Vec::from_iter(command.word_or_name.iter().filter_map(|name| self.word(&name.value)));
        let before = command.prefix.iter().flat_map(|prefix| &prefix.0).map(|item| (item, true));
        let after = command.suffix.iter().flat_map(|suffix| &suffix.0).map(|item| (item, false));
        for (item, is_before_the_name) in before.chain(after) {
            match item {
                Item::IoRedirect(redirection) => self.take_redirection(redirection),
                Item::Word(word) | Item::AssignmentWord(_, word) if is_before_the_name => {
                    self.word(&word.value);
                    self.has_side_effects = true;
                }
                Item::Word(word) | Item::AssignmentWord(_, word) => words.extend(self.word(&word.value)),
                Item::ProcessSubstitution(..) => self.is_opaque = true,
            }
        }
        if !words.is_empty() {
            self.commands.push(words);
        }
    }

    fn take_redirection(&mut self, redirection: &IoRedirect) {
        use IoFileRedirectTarget::{Duplicate, Fd, Filename};

        let is_a_descriptor = |text: &str| text == "-" || text.bytes().all(|byte| byte.is_ascii_digit());
        let (target, is_read) = match redirection {
            IoRedirect::File(_, _, Fd(_)) => return,
            IoRedirect::File(_, _, Duplicate(target)) if is_a_descriptor(&target.value) => return,
            // Any other word after `>&` is left opaque: bash reads `>&-x` as `>&-` and the argument `x`.
            IoRedirect::File(_, kind, Filename(target)) => (target, matches!(kind, IoFileRedirectKind::Read)),
            IoRedirect::OutputAndError(target, _) => (target, false),
            _ => {
                self.is_opaque = true;
                return;
            }
        };
        if let Some(file) = self.word(&target.value).filter(|file| file.text != NOWHERE) {
            // To read `/dev/tcp/HOST/PORT` is to connect to it.
            self.has_side_effects |= !is_read || file.text.starts_with("/dev/");
            self.files.push(file);
        }
    }

    fn word(&mut self, written: &str) -> Option<Word> {
        let word = Word::read(written);
        self.is_opaque |= word.is_none();
        word
    }
}

/// `None` for a line that is wrong, or that it would be unsafe to hand to the parser.
fn parse(text: &str) -> Option<Program> {
    let is_odd = |c: char| (is_invisible(c) || c.is_whitespace()) && !" \t\n".contains(c);
    let has_expansions = ["$(", "${", "$["].iter().any(|opener| text.contains(opener));
    let nests_deeply = has_expansions && text.matches(['(', '{', '[']).count() > MAX_OPENERS;
    if text.len() > MAX_LINE_BYTES || text.contains(is_odd) || text.contains("<<") || nests_deeply {
        return None;
    }
    let tokens = uncached_tokenize_str(text, &OPTIONS.tokenizer_options()).ok()?;
    let openers = tokens.iter().filter(|token| OPENERS.contains(&token.to_str())).count();
    // Shells differ on whether `10>file` names a descriptor.
    let has_a_long_descriptor = tokens.windows(2).any(|pair| match pair {
        [Token::Word(digits, first), Token::Operator(_, second)]
            if pair[1].to_str().starts_with(['<', '>']) =>
        {
            digits.len() > 1
                && digits.bytes().all(|byte| byte.is_ascii_digit())
                && first.end.index == second.start.index
        }
        _ => false,
    });
    // The parser recurses at each `!` of a test, and takes `coproc` for the name of a program.
    let has_a_keyword = tokens.iter().any(|token| ["[[", "coproc"].contains(&token.to_str()));
    if openers > MAX_OPENERS || has_a_long_descriptor || has_a_keyword {
        return None;
    }
    parse_tokens(&tokens, &OPTIONS, &SourceInfo::default()).ok()
}

impl Word {
    /// `None` if only a running shell knows what it becomes.
    fn read(written: &str) -> Option<Self> {
        let (mut word, mut unquoted) = (Self::default(), String::new());
        for piece in word::parse(written, &OPTIONS).ok()? {
            match piece.piece {
                WordPiece::Text(text) => {
                    word.wildcard =
                        word.wildcard.or(text.find(['*', '?', '[']).map(|at| word.text.len() + at));
                    word.text.push_str(&text);
                    unquoted.push_str(&text);
                }
                WordPiece::TildePrefix(user) if user.is_empty() => word.text.push('~'),
                WordPiece::SingleQuotedText(text) => word.text.push_str(&text),
                WordPiece::EscapeSequence(escape) => word.text.push_str(escape.strip_prefix('\\')?),
                WordPiece::DoubleQuotedSequence(pieces) => {
                    for inner in pieces {
                        word.text.push_str(match &inner.piece {
                            WordPiece::Text(text) if !could_expand(text) => text,
                            WordPiece::EscapeSequence(escape) => escape.strip_prefix('\\')?,
                            _ => return None,
                        });
                    }
                }
                _ => return None,
            }
        }
        let has_braces = unquoted.contains('{') && (unquoted.contains(',') || unquoted.contains(".."));
        // `{name}>file` sets a variable. In zsh, `=name` is a program's path and `**` goes down every folder.
        let is_special = written.starts_with(['{', '=']) || unquoted.contains("**");
        (!has_braces && !is_special && !unquoted.contains(['$', '`', '\\', '(', ')'])).then_some(word)
    }
}

/// For text in double quotes in which the parser saw no expansion. A `$` that ends a regular expression is none.
fn could_expand(text: &str) -> bool {
    let is_harmless = |rest: &str| rest.is_empty() || rest.starts_with([' ', '|', ')', '\\', '/']);
    text.contains('`') || !text.split('$').skip(1).all(is_harmless)
}
