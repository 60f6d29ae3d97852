//! A running `reread serve`, and a client that sends exactly the headers that it is given.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command},
};

use serde_json::Value;

use crate::support::{Site, wait_until};

/// It is killed when dropped.
pub struct Server {
    child: Child,
    pub address: String,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub head: String,
    /// Null unless the body is JSON.
    pub json: Value,
}

pub fn command(site: &Site) -> Command {
    site.command("serve --port 0 --spec order.json --backoff 1")
}

impl Server {
    pub fn start(site: &Site) -> Self {
        Self::from(&mut command(site))
    }

    pub fn from(command: &mut Command) -> Self {
        let (mut child, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let mut server = Self { child, address: String::new() };
        server.address = line.trim().strip_prefix("Listening on http://").expect("it starts").to_owned();
        server
    }

    /// `route` is a method and a path. Host and Content-Length are added unless they are given.
    pub fn send(&self, route: &str, headers: &[&str], body: &str) -> Answer {
        let defaults = [format!("Host: {}", self.address), format!("Content-Length: {}", body.len())];
        let is_given =
            |default: &&str| headers.iter().any(|given| given.split(':').next() == default.split(':').next());
        let lines =
            defaults.iter().map(String::as_str).filter(|default| !is_given(default)).chain(headers.iter().copied());
        let mut connection = TcpStream::connect(&self.address).unwrap();
        let request =
            format!("{route} HTTP/1.1\r\nConnection: close\r\n{}\r\n\r\n{body}", Vec::from_iter(lines).join("\r\n"));
        connection.write_all(request.as_bytes()).unwrap();
        let mut response = Vec::new();
        connection.read_to_end(&mut response).unwrap();
        let response = String::from_utf8_lossy(&response);
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        Answer {
            status: head[9..12].parse().unwrap(),
            head: head.to_owned(),
            json: serde_json::from_str(body).unwrap_or_default(),
        }
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        self.send(&format!("GET {path}"), &[], "").with(200)
    }

    pub fn post(&self, path: &str, body: impl ToString) -> Answer {
        self.send(&format!("POST {path}"), &[], &body.to_string())
    }

    /// Waits until the document that `submitted` names has been run.
    #[track_caller]
    pub fn outcome(&self, submitted: &Value) -> Value {
        let progress = || self.get(&format!("/api/documents/{}", submitted["id"].as_str().unwrap()));
        wait_until(|| progress()["pending"] == false);
        progress()
    }

    /// Asks it to stop, and gives its exit status.
    pub fn terminate(mut self) -> Option<i32> {
        // SAFETY: it is a child that has not been waited for.
        unsafe { libc::kill(self.child.id().cast_signed(), libc::SIGTERM) };
        self.child.wait().unwrap().code()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Answer {
    #[track_caller]
    pub fn with(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.json);
        self.json
    }

    #[track_caller]
    pub fn refuses(self, status: u16, words: &str) {
        let problem = self.with(status);
        assert!(problem["error"].as_str().unwrap().contains(words), "{problem}");
    }
}
