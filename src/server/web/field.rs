//! A form's fields, each with its label, what was typed in it, and what is wrong with that.

use maud::{Markup, html};

use super::{Form, text};
use crate::Refusal;

pub struct FormField<'a> {
    name: &'a str,
    label: &'a str,
    value: &'a str,
    problem: Option<&'a str>,
    hint: Option<&'a str>,
    is_required: bool,
}

impl Form {
    pub fn field<'a>(&'a self, name: &'a str, label: &'a str) -> FormField<'a> {
        let (value, problem) = (self.text(name), self.problem(name));
        FormField { name, label, value, problem, hint: None, is_required: false }
    }

    /// What is wrong with a field, or with a part of it such as `labels.team`.
    pub fn problem(&self, name: &str) -> Option<&str> {
        let Some(Refusal::InvalidInput { field, problem }) = &self.refusal else { return None };
        (field.split('.').next() == Some(name)).then_some(problem.as_str())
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
