// Answers the conformance cases through the package, in whatever runtime imports this file.

export async function runCases({ createValidator }, cases) {
  const answers = [];
  for (const { id, spec, text, record, options } of cases) {
    const validator = await createValidator(spec);
    // A case without a date has no clock.
    const settings = { today: null, ...options };
    const document = validator.open(text, settings);
    answers.push({ id, direct: validator.check(text, record, settings), opened: document.check(record) });
    document.close();
  }
  return answers;
}

/** Also hashes each module that is compiled on the way. */
export async function runCasesAndHash(specifier, cases) {
  const compiled = [];
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => (compiled.push(bytes), compile(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => (compiled.push(bytes), new Module(bytes)) });
  const answers = await runCases(await import(specifier), cases);
  const digests = await Promise.all(compiled.map((bytes) => crypto.subtle.digest("SHA-256", bytes)));
  const hex = (digest) => Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { answers, hashes: digests.map(hex) };
}
