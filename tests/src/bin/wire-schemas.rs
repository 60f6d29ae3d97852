//! Prints the JSON Schemas of the wire types, from which the npm package's TypeScript types are made.

use schemars::generate::SchemaSettings;
use validator_core::wire::{
    Decision, Event, Failure, GivenValue, LaidOut, Learning, Page, Policy, ReadValue, SpecInfo, Tidied,
};

fn main() {
    // A field with a default is optional in a request, but always present in a reply.
    let mut requests = SchemaSettings::draft07().for_deserialize().into_generator();
    requests.subschema_for::<Event>();
    requests.subschema_for::<GivenValue>();
    requests.subschema_for::<Page>();
    requests.subschema_for::<Policy>();

    let mut replies = SchemaSettings::draft07().for_serialize().into_generator();
    replies.subschema_for::<Decision>();
    replies.subschema_for::<Failure>();
    replies.subschema_for::<LaidOut>();
    replies.subschema_for::<Learning>();
    replies.subschema_for::<ReadValue>();
    replies.subschema_for::<SpecInfo>();
    replies.subschema_for::<Tidied>();

    let mut definitions = requests.take_definitions(true);
    definitions.extend(replies.take_definitions(true));
    println!("{}", serde_json::json!({ "definitions": definitions }));
}
