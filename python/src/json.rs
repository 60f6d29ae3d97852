//! Writes Python's values as JSON, with every digit of a `Decimal`.

use pyo3::{
    prelude::*,
    types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple},
};

use crate::Error;

/// Deeper than a record may be. A cycle ends here.
const DEEPEST: usize = 256;

/// `simplify` turns any other value into a plainer one, or into the bytes of its JSON.
#[pyfunction]
pub fn to_json(value: &Bound<PyAny>, simplify: &Bound<PyAny>) -> PyResult<String> {
    let mut writer = Writer { out: Vec::new(), simplify };
    writer.write(value, 0)?;
    String::from_utf8(writer.out).map_err(crate::failure)
}

struct Writer<'a, 'py> {
    out: Vec<u8>,
    simplify: &'a Bound<'py, PyAny>,
}

impl<'py> Writer<'_, 'py> {
    fn write(&mut self, value: &Bound<'py, PyAny>, depth: usize) -> PyResult<()> {
        if depth > DEEPEST {
            return Err(Error::new_err("the record is nested too deeply, or holds itself"));
        }
        if let Ok(text) = value.cast::<PyString>() {
            self.string(text)?;
        } else if value.is_none() {
            self.out.extend(b"null");
        } else if let Ok(flag) = value.cast::<PyBool>() {
            self.out.extend(if flag.is_true() { "true" } else { "false" }.bytes());
        } else if value.is_exact_instance_of::<PyInt>() {
            self.out.extend(value.str()?.to_str()?.bytes());
        } else if let Ok(number) = value.cast::<PyFloat>() {
            let finite = serde_json::Number::from_f64(number.value());
            let finite =
                finite.ok_or_else(|| Error::new_err("the record holds NaN or infinity: write None for no value"))?;
            self.out.extend(finite.as_str().bytes());
        } else if let Ok(fields) = value.cast::<PyDict>() {
            self.out.push(b'{');
            for (index, (key, value)) in fields.copy()?.iter().enumerate() {
                self.out.extend((index > 0).then_some(b','));
                self.string(&key.cast::<PyString>().cloned().or_else(|_| key.str())?)?;
                self.out.push(b':');
                self.write(&value, depth + 1)?;
            }
            self.out.push(b'}');
        } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
            self.out.push(b'[');
            for (index, item) in value.try_iter()?.enumerate() {
                self.out.extend((index > 0).then_some(b','));
                self.write(&item?, depth + 1)?;
            }
            self.out.push(b']');
        } else {
            let plainer = self.simplify.call1((value,))?;
            match plainer.extract::<&[u8]>() {
                Ok(json) => self.out.extend(json),
                Err(_) => self.write(&plainer, depth + 1)?,
            }
        }
        Ok(())
    }

    fn string(&mut self, text: &Bound<PyString>) -> PyResult<()> {
        serde_json::to_writer(&mut self.out, text.to_str()?).map_err(crate::failure)
    }
}
