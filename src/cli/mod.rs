//! The command line: it parses arguments, calls the library, and renders what comes back.
//!
//! A command is a struct of its arguments with a `run` method, one variant of `Command`, and a name in one of the groups
//! of `help`.

mod agent;
mod approve;
mod attachments;
mod backup;
mod bulk;
mod colleague;
mod comments;
mod console;
mod controls;
mod cover;
mod demo;
mod describe;
mod erase;
mod evidence;
mod execute;
mod explain;
mod file_options;
mod findings;
mod follow;
mod gateway;
mod grants;
mod help;
mod history;
mod hook;
mod import;
mod init;
mod key;
mod logging;
mod notifications;
mod options;
mod payee;
mod reads;
mod receipt;
mod refusals;
mod release;
mod repair;
mod report;
mod runs;
mod serve;
mod statement;
mod steps;
mod submit;
mod table;
mod token;
mod witness;

use std::env;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use console::Console;
use nix::sys::signal::Signal;
use options::ServerOptions;

use crate::Proposal;
use crate::audit::text;

/// Why a command did not do its job. Commands fail in the same ways as the use cases that they call.
type Fault = crate::client::ClientError;

/// An approval ledger: an action is released at most once, exactly as approved, and an auditor can prove it.
#[derive(Parser)]
#[command(name = "countersign", version)]
struct Arguments {
    /// Print the result as JSON, and an error as a problem document on standard error
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// See it work: take a payment list through a real server, with no set-up
    Demo(demo::Demo),
    /// Make a ledger from a controls file, and print its tokens
    Init(init::Init),
    /// Serve the HTTP API and the web pages
    Serve(serve::Serve),
    /// Check a token, and save it with its server for later commands
    Login(ServerOptions),
    /// Print a one-time link that signs you in to the web pages
    Link(ServerOptions),
    /// Say whose token is in use
    Whoami(ServerOptions),
    /// Make a request
    Submit(submit::Submit),
    /// Make a request of each payment in a list
    Import(import::Import),
    /// Attach a ZIP of invoices to a run's payments, by the references in their names
    Invoices(attachments::Invoices),
    /// Save a file that is attached to a request
    Attachment(attachments::Save),
    /// List the requests that you may see, with their totals
    List(reads::List),
    /// List the payment runs, with their files, dates and progress
    Runs(runs::Runs),
    /// Show everything about a request, now or in the past
    Show(reads::Show),
    /// Show what happened to a request, and what was refused
    History(history::History),
    /// Tell a request's story in plain words
    Explain(explain::Explain),
    /// Show a request or a run, and vote for it as it was shown
    Approve(approve::Approve),
    /// Turn a request down, at any time before it is claimed
    Reject(steps::End),
    /// Ask or answer something about a request
    Comment(comments::Comment),
    /// Keep a payment from release, until you or an admin lift that
    Hold(comments::Hold),
    /// Lift your hold or, as an admin, anyone's
    Unhold(steps::End),
    /// List the comments and holds that wait for you
    Questions(ServerOptions),
    /// Change your request, which voids its votes
    Amend(submit::Amend),
    /// Take back your request, or a run
    Withdraw(approve::Selection),
    /// Give your payment run to another clerk
    HandOver(cover::HandOver),
    /// Let your deputy vote for you while you are away, or list who stands in for whom
    Delegate(cover::Delegate),
    /// End a request as if its deadline had passed
    Expire(steps::End),
    /// Take the one licence to carry out an approved request
    Claim(steps::Claim),
    /// Report that your attempt succeeded
    Complete(steps::Complete),
    /// Report that your attempt failed, or that its outcome is unknown
    Fail(steps::Fail),
    /// Settle an attempt whose outcome was unknown
    Reconcile(steps::Reconcile),
    /// Carry out approved requests: send them to an endpoint, or write a file for the bank
    Execute(execute::Execute),
    /// Compare a bank statement with the ledger, both ways
    Statement(statement::Statement),
    /// List what the statements and the ledger disagree on, and match or clear it
    Findings(findings::Findings),
    /// Make files for the bank, and read its answers
    Release(release::Release),
    /// Keep the register of payees: their names, accounts and blocks
    #[command(subcommand)]
    Payee(payee::Payee),
    /// Gate a coding agent's tool calls, as the hook of Claude Code or Codex
    Hook(hook::Hook),
    /// Serve MCP tools for an agent, on standard input and output
    Mcp(agent::AgentOptions),
    /// Stand in front of an MCP server, and pass on only the calls that are approved
    Gateway(gateway::Gateway),
    /// List or revoke what you have let your agents do unasked
    Grants(grants::Grants),
    /// Show the controls, or propose new ones
    #[command(subcommand)]
    Controls(controls::Controls),
    /// Add a person to the controls, and invite them
    #[command(subcommand)]
    Colleague(colleague::Colleague),
    /// Shut a principal out, at once
    Suspend(controls::OnPrincipal),
    /// Ask to end a suspension, which a second admin must approve
    Reinstate(controls::OnPrincipal),
    /// Refuse all claims, at once
    Freeze(controls::AdminCommand),
    /// Ask to end a freeze, which a second admin must approve
    Unfreeze(controls::AdminCommand),
    /// List, rotate, revoke and issue tokens
    #[command(subcommand)]
    Token(token::Token),
    /// Show the mail and webhooks that could not be delivered, or send them again
    Notifications(notifications::Notifications),
    /// Write the log and a signed checkpoint into a folder
    Export(evidence::Export),
    /// Check an export, with no server and no database
    Verify(evidence::Verify),
    /// Cosign a ledger's checkpoints, and audit it as it grows, with no database
    Witness(witness::Witness),
    /// Write a report for auditors, from a server or from an export
    Report(report::Report),
    /// Make the small proof of one request, or check one offline
    Receipt(receipt::Receipt),
    /// Ask to erase the text of a request that has ended
    Erase(erase::Erase),
    /// Make the projection again from the log, or check it
    Rebuild(repair::Rebuild),
    /// Write the embedded database and the signing keys into a file, while the server runs
    Backup(backup::Backup),
    /// Go back to a backup, with claims frozen
    Restore(backup::Restore),
    /// End a lock-out, or go on from a restored or moved database
    Recover(repair::Recover),
    /// Show or rotate the signing key
    #[command(subcommand)]
    Key(key::Key),
    /// Print a completion script for a shell
    Completions {
        /// Which shell
        shell: Shell,
    },
}

impl Command {
    async fn run(self, console: &Console) -> Result<(), Fault> {
        // With this signal caught, a write past `ulimit -f` is an error to report, and not the end of the process.
        let _ = serve::first_signal(&[Signal::SIGXFSZ]);
        match self {
            Self::Demo(command) => command.run(console).await,
            Self::Init(command) => command.run(console).await,
            Self::Serve(command) => command.run(console).await,
            Self::Login(server) => token::login(server, console).await,
            Self::Whoami(server) => token::whoami(server, console).await,
            Self::Submit(command) => command.run(console).await,
            Self::Import(command) => command.run(console).await,
            Self::Invoices(command) => command.run(console).await,
            Self::Attachment(command) => command.run(console).await,
            Self::List(command) => command.run(console).await,
            Self::Runs(command) => command.run(console).await,
            Self::Show(command) => command.run(console).await,
            Self::History(command) => command.run(console).await,
            Self::Approve(command) => command.run(console).await,
            Self::Reject(command) => command.run(crate::Command::reject, console).await,
            Self::Comment(command) => command.run(console).await,
            Self::Hold(command) => command.run(console).await,
            Self::Unhold(command) => command.run(crate::Command::unhold, console).await,
            Self::Questions(server) => comments::questions(server, console).await,
            Self::Amend(command) => command.run(console).await,
            Self::Withdraw(selection) => selection.withdraw(console).await,
            Self::HandOver(command) => command.run(console).await,
            Self::Delegate(command) => command.run(console).await,
            Self::Expire(command) => command.run(crate::Command::expire, console).await,
            Self::Claim(command) => command.run(console).await,
            Self::Complete(command) => command.run(console).await,
            Self::Fail(command) => command.run(console).await,
            Self::Reconcile(command) => command.run(console).await,
            Self::Execute(command) => command.run(console).await,
            Self::Statement(command) => command.run(console).await,
            Self::Findings(command) => command.run(console).await,
            Self::Release(command) => command.run(console).await,
            Self::Payee(command) => command.run(console).await,
            Self::Controls(command) => command.run(console).await,
            Self::Colleague(command) => command.run(console).await,
            Self::Suspend(admin) => admin.suspend(console).await,
            Self::Reinstate(admin) => admin.propose(Proposal::reinstate, console).await,
            Self::Freeze(admin) => admin.take(&["freeze"], "All claims are frozen", console).await,
            Self::Unfreeze(admin) => admin.propose(Proposal::unfreeze(), console).await,
            Self::Token(command) => command.run(console).await,
            Self::Export(command) => command.run(console).await,
            Self::Verify(command) => command.run(console),
            Self::Witness(command) => command.run(console).await,
            Self::Rebuild(command) => command.run(console).await,
            Self::Backup(command) => command.run(console).await,
            Self::Restore(command) => command.run(console).await,
            Self::Recover(command) => command.run(console).await,
            Self::Explain(command) => command.run(console).await,
            Self::Report(command) => command.run(console).await,
            Self::Receipt(command) => command.run(console).await,
            Self::Erase(command) => command.run(console).await,
            Self::Key(command) => command.run(console).await,
            Self::Hook(command) => command.run(console).await,
            Self::Mcp(options) => agent::mcp(options).await,
            Self::Gateway(command) => command.run(console).await,
            Self::Grants(command) => command.run(console).await,
            Self::Link(server) => token::link(server, console).await,
            Self::Notifications(command) => command.run(console).await,
            Self::Completions { shell } => completions(shell, console),
        }
    }
}

fn program() -> clap::Command {
    help::grouped(Arguments::command())
}

fn completions(shell: Shell, console: &Console) -> Result<(), Fault> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program(), "countersign", &mut script);
    let script = String::from_utf8(script).map_err(Fault::invalid)?;
    console.document(&serde_json::json!({ "shell": shell.to_string(), "script": script }), &script);
    Ok(())
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let arguments = match program().try_get_matches().and_then(|it| Arguments::from_arg_matches(&it)) {
        Ok(Arguments { command: Command::Hook(hook), .. }) if hook.is_for_a_host() => {
            return hook::answer(Ok(hook));
        }
        Ok(arguments) => arguments,
        Err(error) => return misused(&error),
    };
    logging::start(arguments.json);
    let console = Console::new(arguments.json);
    let outcome = tokio::runtime::Runtime::new()
        .map_err(|error| Fault::unavailable(format!("cannot start: {error}")))
        .and_then(|runtime| runtime.block_on(arguments.command.run(&console)));
    console.finish(outcome)
}

/// Also prints the help and the version, which the parser gives as errors.
fn misused(error: &clap::Error) -> ExitCode {
    let message = error.to_string();
    let fault = Fault::usage(message.split("\n\n").next().unwrap_or_default().trim_start_matches("error: "));
    if error.use_stderr() && hook::was_meant_for_a_host(&program()) {
        return hook::answer(Err(fault));
    }
    if error.use_stderr() && env::args_os().any(|argument| argument == "--json") {
        return Console::new(true).finish(Err(fault));
    }
    let _ = error.print();
    ExitCode::from(if error.use_stderr() { 2 } else { 0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arguments_of_every_command_are_consistent() {
        program().debug_assert();
    }
}
