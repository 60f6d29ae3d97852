//! What `cargo package` puts into the crates. Outside the repository, a build has nothing else.

use std::process::Command;

#[test]
fn each_crate_has_its_licences_and_all_that_it_embeds() {
    let embedded = [
        "module/reread_bg.wasm",
        "module/extras.wasm",
        "pages/validator-wasm/js/index.js",
        "pages/web-demo/page/icon.svg",
    ];
    for (package, own) in
        [("reread", embedded.as_slice()), ("validator-core", &["specs/invoice.yaml", "data/words.txt"])]
    {
        let arguments = ["package", "--list", "--allow-dirty", "--offline", "--package", package];
        let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let listed = String::from_utf8(output.stdout).unwrap().replace('\\', "/");
        for file in ["README.md", "LICENSE-APACHE", "LICENSE-MIT", "LICENSE-UNICODE"].iter().chain(own) {
            assert!(listed.lines().any(|line| line == *file), "{package} lacks {file}");
        }
    }
}
