//! `reread extract`, `export` and `purge` from end to end, against the mock API and both databases.
#![cfg(unix)]

mod batch;
mod connecting;
mod eval;
mod export;
mod faults;
mod feedback;
mod formats;
mod inputs;
mod keys;
mod learning;
mod library;
mod manual;
mod pages;
mod people;
mod protocol;
mod providers;
mod purge;
mod readings;
mod refusals;
mod releases;
mod sarif;
mod schema;
mod stats;
mod store;
mod submit;
mod support;
mod transport;
mod upgrade;
mod workers;
