//! Core, natively and from outside. The host's and the package's tests hold the module to the same answers.

mod accuracy;
mod confidence;
mod cues;
mod form;
mod fuzzed;
mod json_schema;
mod kinds;
mod layouts;
mod learning;
mod named;
mod noise;
mod pages;
mod properties;
mod readings;
mod retry;
mod rules;
mod specs;
