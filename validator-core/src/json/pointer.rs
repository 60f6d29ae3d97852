//! JSON pointers.

/// One step of a JSON pointer.
pub fn pointer_to(parent: &str, key: &str) -> String {
    let mut pointer = String::with_capacity(parent.len() + key.len() + 1);
    pointer.push_str(parent);
    pointer.push('/');
    if key.bytes().any(|byte| matches!(byte, b'~' | b'/')) {
        pointer.push_str(&key.replace('~', "~0").replace('/', "~1"));
    } else {
        pointer.push_str(key);
    }
    pointer
}

/// What is left of a pointer that leads to `parent`, or through it.
pub fn below<'p>(pointer: &'p str, parent: &str) -> Option<&'p str> {
    pointer.strip_prefix(parent).filter(|rest| rest.is_empty() || rest.starts_with('/'))
}

pub fn steps(pointer: &str) -> impl Iterator<Item = &str> {
    pointer.split('/').skip(1)
}

pub fn key_of(step: &str) -> String {
    step.replace("~1", "/").replace("~0", "~")
}
