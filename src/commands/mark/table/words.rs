//! The words that mark headings and rows of totals, in English, German, French and Spanish.

#[rustfmt::skip]
const NAMES: &[&str] = &[
    "name", "names", "surname", "forename", "firstname", "lastname", "fullname", "student", "pupil",
    "child", "learner",
    "vorname", "nachname", "familienname", "schüler",
    "nom", "prénom", "prenom", "élève",
    "nombre", "apellido", "apellidos",
];
/// The words that may stand beside a word for a name, as in `What is your first name?`.
#[rustfmt::skip]
const BESIDE_NAMES: &[&str] = &[
    "first", "last", "full", "given", "family", "middle", "your", "s", "of", "the", "and", "what",
    "is", "please", "enter", "type", "write", "here", "required", "optional", "initial", "students",
    "pupils",
    "dein", "ihr", "vor", "und", "vollständiger",
    "de", "l", "famille", "et", "ton", "votre", "complet",
    "tu", "y", "del", "completo", "alumno", "estudiante",
];
const EMAILS: &[&str] = &["email", "mail", "courriel", "messagerie", "correo", "username"];
#[rustfmt::skip]
const TOTALS: &[&str] = &[
    "total", "totals", "sum", "sums", "average", "averages", "avg", "mean", "median", "diagonal",
    "summe", "gesamt", "durchschnitt", "mittelwert",
    "moyenne", "somme",
    "promedio", "suma",
];
/// The words that may stand beside a word for a total, as in `Class average`.
#[rustfmt::skip]
const BESIDE_TOTALS: &[&str] = &[
    "class", "overall", "group", "grand", "column", "score", "points", "marks", "correct", "right",
];
const ANSWERS: &[&str] =
    &["answer", "answers", "response", "square", "row", "cell", "grid", "puzzle"];
/// How a quiz's headings for points, feedback and the model answer start.
#[rustfmt::skip]
const MARKING_PREFIXES: &[&str] = &[
    "points - ", "feedback - ", "right answer", "correct answer", "model answer", "answer key",
    "richtige antwort",
];
/// How a quiz's headings for points and feedback end.
const MARKING_SUFFIXES: &[&str] = &["[score]", "[feedback]"];

/// Returns the first words of a text in lower case, so `Pupil's name` gives `pupil`, `s` and
/// `name`.
fn words(text: &str) -> Vec<String> {
    /// No heading needs more words than this to be recognised, and a field may be a whole essay.
    const MAX_WORDS: usize = 50;
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.take(MAX_WORDS).map(str::to_lowercase).collect()
}

fn has_any(words: &[String], wanted: &[&str]) -> bool {
    words.iter().any(|word| wanted.contains(&word.as_str()))
}

/// Whether a text has one of the `main` words, and no others apart from those `beside` them.
fn is_made_of(text: &str, main: &[&str], beside: &[&str]) -> bool {
    let words = words(text);
    let is_known = |word: &String| main.contains(&word.as_str()) || beside.contains(&word.as_str());
    has_any(&words, main) && words.iter().all(is_known)
}

/// Whether a heading asks for the pupil's name. `Class name` and `Name [Score]` do not.
pub(super) fn heads_a_name(heading: &str) -> bool {
    // A remark in round brackets, as in `Name (in capitals)`, changes nothing.
    let heading = heading.split('(').next().unwrap_or(heading);
    // `Student 7` is a pupil, but `Name2` is what a form calls its second column of names.
    let is_numbered = heading.rsplit_once(' ').is_some_and(|(_, last)| last.parse::<u32>().is_ok());
    !is_numbered && is_made_of(heading, NAMES, BESIDE_NAMES)
}

/// Whether a heading asks for an email address. An address such as `ada@mail.org` does not.
pub(super) fn heads_an_email(heading: &str) -> bool {
    !heading.contains('@') && has_any(&words(heading), EMAILS) && !heads_marking(heading)
}

/// Whether a heading stands over an answer, as `Row 1` does. `No answer` is a pupil's entry.
pub(super) fn heads_an_answer(heading: &str) -> bool {
    let words = words(heading);
    has_any(&words, ANSWERS) && !has_any(&words, &["no", "not"])
}

/// Whether a heading stands over what a quiz adds to an answer: points, feedback or the model
/// answer.
pub(super) fn heads_marking(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    MARKING_PREFIXES.iter().any(|prefix| heading.starts_with(prefix))
        || MARKING_SUFFIXES.iter().any(|suffix| heading.ends_with(suffix))
}

/// Whether a label such as `Class average` stands for the whole class.
pub(super) fn labels_totals(label: &str) -> bool {
    is_made_of(label, TOTALS, BESIDE_TOTALS)
}
