//! An engine in another process.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use parlour_games::text::quote;

use crate::lines::lines;

/// The wait for an answer that takes no thought.
pub(crate) const PATIENCE: Duration = Duration::from_secs(20);

pub(crate) struct Player {
    child: Child,
    input: ChildStdin,
    answers: Receiver<anyhow::Result<String>>,
}

impl Player {
    /// Starts a program with its arguments.
    pub(crate) fn start(words: &[String]) -> anyhow::Result<Self> {
        let (program, arguments) = words.split_first().context("an engine's command is empty")?;
        let spawned = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = spawned.with_context(|| format!("cannot start {}", quote(program)))?;
        let (input, output) =
            child.stdin.take().zip(child.stdout.take()).context("the engine has no pipes")?;
        let (sender, answers) = sync_channel(16);
        std::thread::spawn(move || {
            let is_chatter = |line: &String| line.is_empty() || line.starts_with("info");
            let mut answers =
                lines(BufReader::new(output)).filter(|line| !line.as_ref().is_ok_and(is_chatter));
            answers.try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, input, answers })
    }

    /// Sends a line. Returns what follows the `expected` word in the answer, and how long it took.
    pub(crate) fn ask(
        &mut self,
        line: &str,
        expected: &str,
        patience: Duration,
    ) -> anyhow::Result<(String, Duration)> {
        let start = Instant::now();
        // Not passed on as an I/O error, which would be taken for our own output closing.
        if self.input.write_all(format!("{line}\n").as_bytes()).is_err() {
            bail!("it has stopped");
        }
        match self.answers.recv_timeout(patience) {
            Ok(Err(error)) => Err(error),
            Ok(Ok(answer)) => match answer.strip_prefix(expected) {
                Some(rest) => Ok((rest.trim().to_owned(), start.elapsed())),
                None => bail!("it answered {} where {expected} was due", quote(&answer)),
            },
            Err(RecvTimeoutError::Timeout) => bail!("it took over {:.2} s", patience.as_secs_f64()),
            Err(RecvTimeoutError::Disconnected) => bail!("it has stopped"),
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // Any of these fails only if the engine has gone already.
        let _ = self.input.write_all(b"quit\n");
        let _ = self.answers.recv_timeout(Duration::from_millis(200));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
