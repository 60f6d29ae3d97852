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
    child: Option<Child>,
    pub address: String,
    /// The one that it printed. It is sent unless a request has its own.
    pub token: Option<String>,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub head: String,
    /// Null unless the body is JSON.
    pub json: Value,
    body: Vec<u8>,
}

pub fn command(site: &Site) -> Command {
    site.command("serve --port 0 --spec order.json --backoff 1")
}

impl Server {
    pub fn start(site: &Site) -> Self {
        Self::from(&mut command(site))
    }

    pub fn from(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        // Both lines come in one write.
        let printed =
            String::from_utf8(BufReader::new(child.stdout.as_mut().unwrap()).fill_buf().unwrap().to_vec()).unwrap();
        let token = printed.split_once("#token=").map(|(_, token)| token.trim().to_owned());
        let mut server = Self { child: Some(child), address: String::new(), token };
        let first = printed.lines().next().and_then(|line| line.strip_prefix("Listening on http://"));
        server.address = first.expect("it starts").to_owned();
        server
    }

    /// One that runs in this process.
    pub fn of_library(server: &reread::serve::Server) -> Self {
        Self {
            child: None,
            address: server.address().unwrap().to_string(),
            token: server.own_token().map(str::to_owned),
        }
    }

    /// `route` is a method and a path. Host and Content-Length are added unless they are given.
    pub fn send(&self, route: &str, headers: &[&str], body: &str) -> Answer {
        let mut defaults = vec![format!("Host: {}", self.address), format!("Content-Length: {}", body.len())];
        defaults.extend(self.token.iter().map(|token| format!("Authorization: Bearer {token}")));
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
        let end = memchr::memmem::find(&response, b"\r\n\r\n").unwrap();
        let (head, body) = (String::from_utf8_lossy(&response[..end]).into_owned(), response[end + 4..].to_vec());
        let json = serde_json::from_slice(&body).unwrap_or_default();
        Answer { status: head[9..12].parse().unwrap(), head, json, body }
    }

    #[track_caller]
    pub fn download(&self, path: &str) -> Vec<u8> {
        let Answer { status, json, body, .. } = self.send(&format!("GET {path}"), &[], "");
        assert_eq!(status, 200, "{json}");
        body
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
        let mut child = self.child.take().unwrap();
        // SAFETY: it is a child that has not been waited for.
        unsafe { libc::kill(child.id().cast_signed(), libc::SIGTERM) };
        child.wait().unwrap().code()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            _ = child.kill();
            _ = child.wait();
        }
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
