//! Lays OpenCL C out one statement to a line, in the usual spacing. Comments are dropped.

use super::tokens;

const WIDTH: usize = 100;
const KEYWORDS: [&str; 7] = ["if", "for", "while", "switch", "return", "else", "do"];

pub fn format(text: &str) -> String {
    let tokens: Vec<&str> = tokens(text).map(|token| token.as_str()).collect();
    let mut page = Page::default();
    // One entry per open brace: whether it starts an initialiser, which stays on its line.
    let mut braces: Vec<bool> = Vec::new();
    let mut parentheses = 0usize;
    let mut glued = true;
    for (at, &token) in tokens.iter().enumerate() {
        let before = at.checked_sub(1).map_or("", |at| tokens[at]);
        let after = tokens.get(at + 1).copied().unwrap_or("");
        let in_initialiser = braces.last() == Some(&true);
        match token {
            _ if token.starts_with('#') => {
                page.end_line();
                page.text += token.trim_end();
                page.text.push('\n');
            }
            "{" if before == "=" || in_initialiser => {
                page.put(token, !glued);
                braces.push(true);
            }
            "{" => {
                page.put(token, true);
                page.end_line();
                page.depth += 1;
                braces.push(false);
            }
            "}" if braces.pop() == Some(true) => page.put(token, false),
            "}" => {
                page.end_line();
                page.depth = page.depth.saturating_sub(1);
                page.put(token, false);
                let names_type = page.depth == 0 && tokens.get(at + 2) == Some(&";");
                if !names_type && !["else", ";"].contains(&after) {
                    page.end_line();
                }
            }
            ";" if parentheses == 0 => {
                page.put(token, false);
                page.end_line();
            }
            _ => {
                let called = ["(", "["].contains(&token) && ends_operand(before);
                let closes = [")", "]", ",", ";", ".", "->"].contains(&token)
                    || (["++", "--"].contains(&token) && ends_operand(before));
                page.put(token, !(glued || called || closes));
                parentheses = (parentheses + usize::from(token == "("))
                    .saturating_sub(usize::from(token == ")"));
            }
        }
        let prefix = ["+", "-", "*", "&", "++", "--"].contains(&token)
            && (!ends_operand(before) || (token == "*" && names_type(before)));
        // `- -x` must not become `--x`.
        glued = (prefix && (token == "*" || !after.starts_with(token)))
            || ["(", "[", "{", ".", "->", "!", "~"].contains(&token);
    }
    page.end_line();
    page.text
}

fn ends_operand(token: &str) -> bool {
    let word = token.starts_with(|first: char| first.is_alphanumeric() || first == '_')
        && !KEYWORDS.contains(&token);
    word || [")", "]"].contains(&token) || (token.len() > 1 && token.starts_with('.'))
}

fn names_type(token: &str) -> bool {
    let base = token.trim_end_matches(|last: char| last.is_ascii_digit());
    let base = base.strip_prefix('u').unwrap_or(base);
    [
        "void", "char", "short", "int", "long", "half", "float", "double", "const",
    ]
    .contains(&base)
        || token.ends_with("_t")
}

#[derive(Default)]
struct Page {
    text: String,
    line: String,
    depth: usize,
}

impl Page {
    fn put(&mut self, token: &str, spaced: bool) {
        if self.line.is_empty() {
            self.line = "  ".repeat(self.depth);
        } else if spaced && token != "{" && self.line.len() + token.len() >= WIDTH {
            self.end_line();
            self.line = "  ".repeat(self.depth + 2);
        } else if spaced {
            self.line.push(' ');
        }
        self.line += token;
    }

    fn end_line(&mut self) {
        if !self.line.is_empty() {
            self.text += &std::mem::take(&mut self.line);
            self.text.push('\n');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kernel_is_laid_out_and_keeps_its_tokens() {
        let source = "#define N 4\n__constant int t[2]={1,-2};kernel void k(global float*o){ // note\nfor(int i=0;i<N;i++){if(!i)o[i]=- -1.5e-3f*o[1];else{*o=t[i]&1;}}}";
        let wanted = "#define N 4
__constant int t[2] = {1, -2};
kernel void k(global float *o) {
  for (int i = 0; i < N; i++) {
    if (!i) o[i] = - -1.5e-3f * o[1];
    else {
      *o = t[i] & 1;
    }
  }
}
";
        assert_eq!(format(source), wanted);
        assert!(
            tokens(source)
                .map(|token| token.as_str())
                .eq(tokens(wanted).map(|token| token.as_str()))
        );
    }
}
