//! Says what a column holds, from its heading in English, German, French or Spanish.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HeadingKind {
    Name,
    Email,
    /// An ID, a class, a time, a score, a total or feedback.
    NotAnAnswer,
    RightAnswer,
    Unknown,
}

/// The words with which each kind of heading starts.
#[rustfmt::skip]
const STARTS: [(HeadingKind, &[&str]); 9] = [
    (HeadingKind::RightAnswer, &[
        "right answer", "correct answer", "model answer", "answer key", "solution", "expected",
        "richtige antwort", "lösung", "musterlösung", "bonne réponse", "respuesta correcta", "solución",
    ]),
    (HeadingKind::Email, &[
        "email", "e-mail", "username", "your email", "adresse e-mail", "adresse de courriel",
        "adresse de messagerie", "correo", "dirección de correo",
    ]),
    (HeadingKind::NotAnAnswer, &[
        "id", "user id", "student id", "student number", "pupil id", "pupil number", "roll", "nr",
    ]),
    (HeadingKind::NotAnAnswer, &["class", "year", "group", "klasse", "classe", "clase", "curso"]),
    (HeadingKind::NotAnAnswer, &[
        "time", "timestamp", "date", "start time", "completion time", "last modified", "started",
        "completed", "duration", "zeit", "zeitstempel", "datum", "horodateur", "fecha",
    ]),
    (HeadingKind::NotAnAnswer, &[
        "score", "points", "mark", "marks", "grade", "punkte", "note", "puntos", "puntuación", "nota",
    ]),
    (HeadingKind::NotAnAnswer, &["total", "totals", "sum", "row total", "row sum", "summe", "somme", "suma"]),
    (HeadingKind::NotAnAnswer, &["feedback", "quiz feedback", "comment", "comments", "remark", "remarks"]),
    (HeadingKind::NotAnAnswer, &["name"]),
];
/// How a quiz's headings for points and feedback end.
const ENDS: [&str; 2] = ["[score]", "[feedback]"];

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

impl HeadingKind {
    pub fn of(heading: &str) -> Self {
        /// The ends of a heading say enough, and a field may be a whole essay.
        const LONGEST_HEADING: usize = 10_000;
        if heading.len() > LONGEST_HEADING || heading.contains('@') {
            return Self::Unknown;
        }
        let heading = heading.trim_matches('*').to_lowercase();
        if ENDS.iter().any(|end| heading.ends_with(end)) {
            return Self::NotAnAnswer;
        }
        if asks_for_name(&heading) {
            return Self::Name;
        }
        let starts_with = |start: &&str| {
            heading.strip_prefix(start).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
        };
        let known = STARTS.iter().find(|(_, starts)| starts.iter().any(starts_with));
        known.map_or(Self::Unknown, |&(kind, _)| kind)
    }

    pub fn names_pupil(self) -> bool {
        matches!(self, Self::Name | Self::Email)
    }
}

/// Whether a heading in lower case asks for the pupil's name. `Class name` does not.
fn asks_for_name(heading: &str) -> bool {
    // A remark in round brackets, as in `Name (in capitals)`, changes nothing.
    let heading = heading.split('(').next().unwrap_or(heading);
    // `Student 7` is a pupil, but `Name2` is what a form calls its second column of names.
    let is_numbered = heading.rsplit_once(' ').is_some_and(|(_, last)| last.parse::<u32>().is_ok());
    let mut words = heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    !is_numbered
        && words.clone().any(|word| NAMES.contains(&word))
        && words.all(|word| NAMES.contains(&word) || BESIDE_NAMES.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::HeadingKind::{self, *};

    #[test]
    fn a_heading_is_known_by_its_first_whole_words() {
        for (kind, headings) in [
            (Name, &["Name2", "What is your first name?", "Prénom", "**Pupil**"][..]),
            (Email, &["E-Mail-Adresse", "Email Address", "Dirección de correo electrónico"]),
            (
                NotAnAnswer,
                &["Grade/10.00", "Points - Name", "Name [Score]", "Student ID", "Class name"],
            ),
            (RightAnswer, &["Right answer 1", "Solution", "Expected answer"]),
            (Unknown, &["Type your solution", "Complete the square", "Identify x", "Student 7"]),
        ] {
            for heading in headings {
                assert_eq!(HeadingKind::of(heading), kind, "{heading}");
            }
        }
    }
}
