//! The wording of a nudge, which comes between the two hints. It splits the step of the first hint
//! into smaller ones, and leaves the last of them to the player. It never gives the step's value,
//! so a total that happens to equal the value is left for the player to work out.

use super::first_hint::pose;
use super::fraction_style::FractionStyle;
use crate::solve::Step;
use crate::solve::step::{CellTerm, LineNeed, LineTerms, Reason};
use crate::square::Number;
use crate::text::{capitalize, joined, sentence};
use crate::view::layout::Text;
use crate::view::words::{addition, line_name, spelled, subtraction};

/// A child can count on this far. For a larger gap, the nudge also offers a subtraction.
const LONGEST_COUNT: Number = Number::whole(10);

/// Poses the step again, and adds its small steps. `tried` is the player's wrong answer, if any.
pub(super) fn nudge(step: &Step, tried: Option<Number>) -> Text {
    let mut text = pose(step);
    if let (Some(tried), Some(first)) = (tried, text.first_mut()) {
        let opening = if step.cell.is_some() { "Not" } else { "The sum is not" };
        *first = format!("{opening} {tried}. {first}");
    }
    text.extend(small_steps(step));
    text.push(match tried {
        Some(_) => "Type another number to try again.".into(),
        None => "Type your answer. Or type hint, and I will tell you.".into(),
    });
    text
}

fn small_steps(step: &Step) -> Text {
    let working =
        Working { style: FractionStyle::for_numbers(&step.operands()), value: step.value };
    match &step.reason {
        Reason::AfterSum { cell_step, .. } => small_steps(cell_step),
        Reason::LastBlank { terms, sum, .. } => {
            let so_far = terms.numbers();
            vec![format!("{} {}", working.add_up(&so_far), working.ask_gap(&so_far, &[*sum]))]
        }
        Reason::FullLine(terms) => working.add_all_but_last(&terms.numbers()),
        Reason::ThriceTheCentre(centre) => working.add_all_but_last(&[*centre; 3]),
        Reason::ThirdOf(sum) => {
            let mut text =
                vec![format!("Three equal numbers add up to {sum}. What is each of them?")];
            // A child who works out 20 ÷ 3 on a calculator would try 6.67 in vain.
            if step.value.denominator() % 3 == 0 && !sum.to_string().contains('/') {
                text.push("No decimal is exact here, so write a fraction, with a / in it.".into());
            }
            text
        }
        Reason::Halfway { middle, ends } => working.halfway(*middle, *ends),
        // The line `closed` lacks only the shared blank, and `open` lacks the hinted cell too.
        Reason::SharedBlank { closed, open, .. } => vec![
            working.add_up_line(closed),
            format!(
                "{} {}",
                working.add_up_line(open),
                working.ask_gap(&open.numbers(), &closed.numbers())
            ),
        ],
        Reason::OnlyCandidate(narrowings) => vec![
            working.needs(narrowings.iter().map(|narrowing| narrowing.gap)),
            "For each line, list the free numbers that can make that.".into(),
            "Which number is in every list?".into(),
        ],
        Reason::OnlyPlace(exclusions) => vec![
            working.needs(exclusions.iter().map(|exclusion| exclusion.gap)),
            "Try each free number there. Which one never fits?".into(),
        ],
        Reason::WhatIf(narrowings, trial) => vec![
            working.needs(narrowings.iter().map(|narrowing| narrowing.gap)),
            format!(
                "One number that fits is {}, but it spoils {}.",
                trial.tried,
                line_name(trial.broken.gap.line)
            ),
            "Which other free number fits?".into(),
        ],
        Reason::LoShuCentre => vec![
            "The centre shares lines with small numbers and with big ones.".into(),
            "Write 1 to 9 in order. Which number is in the middle?".into(),
        ],
        Reason::Algebra => vec![
            "Give each blank a letter, and write each line as a sum.".into(),
            "All the sums are equal. Compare lines that share letters.".into(),
        ],
        Reason::Trying => vec![
            "Pick a free number. On paper, fill each line that then has one blank.".into(),
            "If a line needs a number that is not free, pick another.".into(),
        ],
        Reason::Choice => vec![
            "Pick a number that is not in the square yet.".into(),
            "If it cannot work, I will tell you.".into(),
        ],
    }
}

/// Writes the arithmetic of one nudge.
struct Working {
    style: FractionStyle,
    /// The step's value, which must not be shown as a result.
    value: Number,
}

impl Working {
    /// Returns the total of the terms, unless showing it would give the value away.
    fn total(&self, terms: &[Number]) -> Option<Number> {
        let total = Number::total(terms.iter().copied()).ok()?;
        (terms.len() == 1 || total != self.value).then(|| self.style.write(total))
    }

    /// Adds the terms one at a time: 4, 9 and 6 give `4 + 9 = 13, then 13 + 6 = 19.`
    fn add_up(&self, terms: &[Number]) -> String {
        let mut sums = Vec::new();
        let mut waiting: Vec<Number> = Vec::new();
        for &term in terms {
            waiting.push(self.style.write(term));
            if waiting.len() > 1
                && let Some(total) = self.total(&waiting)
            {
                sums.push(format!("{} = {total}", addition(&waiting)));
                waiting = vec![total];
            }
        }
        if waiting.len() > 1 {
            sums.push(format!("work out {}", addition(&waiting)));
        }
        sentence(joined(sums, ", then "))
    }

    fn add_up_line(&self, terms: &LineTerms) -> String {
        let name = capitalize(&line_name(terms.line));
        match terms.numbers()[..] {
            [only] => format!("{name} has {}.", self.style.write(only)),
            ref numbers => format!("{name}: {}", self.add_up(numbers)),
        }
    }

    fn add_all_but_last(&self, terms: &[Number]) -> Text {
        let Some((&last, others)) = terms.split_last() else { return Vec::new() };
        vec![format!("{} Now add {}.", self.add_up(others), self.style.write(last))]
    }

    /// Writes the total of the terms, or their addition if the total must stay hidden.
    fn name_total(&self, terms: &[Number]) -> String {
        match self.total(terms) {
            Some(total) => total.to_string(),
            None => addition(self.style.write_all(terms)),
        }
    }

    /// Asks what must be added to the total of `from` to reach the total of `to`.
    fn ask_gap(&self, from: &[Number], to: &[Number]) -> String {
        let (start, end) = (self.name_total(from), self.name_total(to));
        if self.value < Number::ZERO {
            return format!("How far down is it from {start} to {end}? Put a minus sign in front.");
        }
        if start.starts_with('-') {
            return format!("How far up is it from {start} to {end}?");
        }
        let question = format!("How many more make {end}?");
        let is_easy_to_count = self.value.is_whole() && self.value <= LONGEST_COUNT;
        match (self.total(from), self.total(to)) {
            (Some(start), Some(end)) if !is_easy_to_count => {
                format!("{question} Work out {}.", subtraction([end, start]))
            }
            _ => question,
        }
    }

    fn halfway(&self, middle: CellTerm, ends: [CellTerm; 2]) -> Text {
        let known: Vec<Number> = ends.iter().filter_map(|end| end.value).collect();
        let Some(half) = middle.value else {
            return vec![format!("{} What is half of that?", self.add_up(&known))];
        };
        let doubled = [half; 2];
        vec![
            format!("The two ends add up to double the middle. {}", self.add_up(&doubled)),
            format!("One end is {}. {}", self.name_total(&known), self.ask_gap(&known, &doubled)),
        ]
    }

    /// Says what each line lacks, as in `Row 2 needs 25 from three blanks.` Each of these lines has
    /// at least two blanks.
    fn needs(&self, gaps: impl Iterator<Item = LineNeed>) -> String {
        let need = |LineNeed { line, blanks, need, .. }: LineNeed| {
            let name = line_name(line);
            if self.value == need {
                return format!("Work out what {name} needs.");
            }
            format!("{} needs {need} from {} blanks.", capitalize(&name), spelled(blanks))
        };
        joined(gaps.map(need), " ")
    }
}
