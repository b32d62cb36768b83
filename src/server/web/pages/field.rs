//! A form's fields, each with its label, what was typed in it, and what is wrong with that.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::{
    Refusal,
    server::web::{Form, text},
};

/// A form as it was sent, and why it came back. A new form is empty and has no refusal.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub form: &'a Form,
    pub refusal: Option<&'a Refusal>,
}

pub struct FormField<'a> {
    name: &'a str,
    label: &'a str,
    value: &'a str,
    problem: Option<&'a str>,
    hint: Option<&'a str>,
    is_required: bool,
}

impl<'a> Fields<'a> {
    pub fn field(self, name: &'a str, label: &'a str) -> FormField<'a> {
        let (value, problem) = (self.form.text(name), self.problem(name));
        FormField { name, label, value, problem, hint: None, is_required: false }
    }

    /// What is wrong with a field, or with a part of it such as `labels.team`.
    pub fn problem(self, name: &str) -> Option<&'a str> {
        match self.refusal? {
            Refusal::InvalidInput { field, problem } if field.split('.').next() == Some(name) => {
                Some(problem)
            }
            _ => None,
        }
    }
}

impl<'a> FormField<'a> {
    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// The field's default value.
    pub fn or(self, value: &'a str) -> Self {
        Self { value: if self.value.is_empty() { value } else { self.value }, ..self }
    }

    pub fn line(self) -> Markup {
        self.input("text", None)
    }

    pub fn input(self, kind: &str, keyboard: Option<&str>) -> Markup {
        self.around(html! {
            input type=(kind) name=(self.name) value=(self.value) inputmode=[keyboard] autocomplete="off"
                required[self.is_required] aria-invalid=[self.invalid()] autofocus[self.problem.is_some()];
        })
    }

    pub fn area(self) -> Markup {
        self.around(html! {
            textarea name=(self.name) rows="2" required[self.is_required] aria-invalid=[self.invalid()]
                autofocus[self.problem.is_some()] { (self.value) }
        })
    }

    /// Each choice is a value and its label.
    pub fn select<V: AsRef<str>, L: AsRef<str>>(self, choices: &[(V, L)]) -> Markup {
        self.around(html! {
            select name=(self.name) required[self.is_required] {
                @for (value, label) in choices {
                    option value=(value.as_ref()) selected[value.as_ref() == self.value] { (label.as_ref()) }
                }
            }
        })
    }

    pub fn checkbox(self) -> Markup {
        html! { label.choice { input type="checkbox" name=(self.name) checked[!self.value.is_empty()]; (self.label) } }
    }

    fn invalid(&self) -> Option<&'static str> {
        self.problem.map(|_| "true")
    }

    fn around(&self, control: Markup) -> Markup {
        html! {
            label.field {
                span { (self.label) @if let Some(hint) = self.hint { " " small { (hint) } } }
                (control)
                @if let Some(problem) = self.problem { span.error { (text::plain(problem)) } }
            }
        }
    }
}

/// The pairs in a field that has one `NAME=VALUE` a line.
pub fn pairs(form: &Form, field: &str) -> Result<BTreeMap<String, String>, Refusal> {
    let mut pairs = BTreeMap::new();
    for line in form.text(field).lines().filter(|line| !line.trim().is_empty()) {
        let added =
            line.split_once('=').map(|(name, value)| pairs.insert(name.trim().into(), value.trim().into()));
        if added != Some(None) {
            return Err(Refusal::invalid(
                field,
                "write a name, = and its value on each line, and each name once",
            ));
        }
    }
    Ok(pairs)
}
