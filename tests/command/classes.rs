//! `mark` on what the courses' sites give, and what it gives them back.

use std::io::{Cursor, Read, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::common::{Folder, assert_has};

pub const LAST: &str = "(define (last-pair l) (if (null? (cdr l)) l (last-pair (cdr l))))";
pub const REVERSE: &str = "(define (reverse l) (fold-left (lambda (r x) (cons x r)) '() l))";
const CANVAS: [(&str, &str); 7] = [
    ("doeann_1001_50001_ex2.18-1.scm", REVERSE),
    ("doeann_1001_50002_ex2.17.scm", "(load \"tools.scm\") (define (last-pair l) (end l))"),
    ("doeann_1001_50003_tools-2.scm", "(define (end l) (list (last l)))"),
    ("de_roebo_LATE_1002_50004_ex2.17.scm", LAST),
    ("de_roebo_LATE_1002_50005_ex2.18.scm", "(define (reverse l) l)"),
    ("poecy_1003_text.html", "<p>See me.</p>"),
    ("zoedi_1004_50006_scan.pdf", "%PDF-1.4"),
];

pub fn zip<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn zipped<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Folder {
    let folder = Folder::with(&[]);
    folder.write("class.zip", &zip(files));
    folder
}

pub fn sheet(folder: &Folder, class: &str, more: &[&str]) -> Value {
    let ran = folder
        .run(&[&["mark", class, "--exercise", "2.17,2.18", "--format", "json"], more].concat());
    assert_eq!(ran.status, 0, "{ran:?}");
    serde_json::from_str(&ran.out).unwrap()
}

pub fn column(sheet: &Value, field: &str) -> Value {
    sheet["students"].as_array().unwrap().iter().map(|student| student[field].clone()).collect()
}

#[test]
fn canvas_has_a_row_for_each_student_zipped_or_not() {
    let folder = zipped(&CANVAS);
    CANVAS.iter().for_each(|(name, text)| folder.write(&format!("class/{name}"), text.as_bytes()));
    for class in ["class", "class.zip"] {
        let sheet = sheet(&folder, class, &[]);
        assert_eq!(sheet["site"], "Canvas");
        assert_eq!(column(&sheet, "id"), json!(["1002", "1001", "1003", "1004"]));
        assert_eq!(column(&sheet, "points"), json!([1, 2, 0, 0]));
        assert_eq!(column(&sheet, "late"), json!([true, false, false, false]));
        assert_eq!(
            column(&sheet, "needs_a_look"),
            json!([
                [],
                [],
                ["2.17, 2.18: text.html was not read"],
                ["2.17, 2.18: scan.pdf was not read"]
            ])
        );
        assert_has(&sheet["students"][0]["reasons"].to_string(), &["2.18", "wrong: (reverse"]);
    }
    let csv = folder.run(&["mark", "class", "--exercise", "2.17,2.18", "--format", "csv"]).out;
    assert_has(&csv, &["\"1002\",\"yes\",\"\",\"2.18: wrong: (reverse"]);

    folder.write("class/notes.scm", b"");
    let sheet = sheet(&folder, "class", &[]);
    assert_eq!(column(&sheet, "points"), json!([1, 2, 0, 0]));
    assert_eq!(sheet["left_out"], json!(["notes.scm"]));
    assert_has(&folder.run(&["mark", "class"]).out, &["so left out: notes.scm"]);
}

#[test]
fn names_that_only_look_like_canvass_are_left_alone() {
    let folder = Folder::with(&[("class/ann_2_17_a.scm", LAST), ("class/bo_2_17_a.scm", LAST)]);
    assert_eq!(
        column(&sheet(&folder, "class", &[]), "name"),
        json!(["ann_2_17_a.scm", "bo_2_17_a.scm"])
    );
}

#[test]
fn moodle_has_folders_or_prefixes_and_takes_its_worksheet_back() {
    let inner = zip(&[
        ("w/ex2.17.scm", LAST),
        ("w/ex2.18.scm", REVERSE),
        ("__MACOSX/w/._ex2.17.scm", "\0"),
    ]);
    let folder = zipped(&[
        ("Ann Doe_71_assignsubmission_file_ex2.17.scm", LAST.as_bytes()),
        ("Bo Roé_72_assignsubmission_file_/work.zip", &inner),
        ("Di Zoe_74_assignsubmission_onlinetext/onlinetext.html", b"<p>(define (reverse</p>"),
    ]);
    let worksheet = "Identifier,Full name,Status,Grade,Maximum grade,Feedback comments\n\
        Participant 71,Ann Doe,Submitted,,10.00,\"Two\nlines, and a \"\"quote\"\"\"\n\
        Participant 72,Bo Roé,Submitted,3.00,10.00,\nParticipant 73,Cy Poe,No submission,,10.00,\n\
        Participant 74,Di Zoe,Text,,10.00,\n";
    folder.write("sheet.csv", worksheet.as_bytes());
    let call = [
        "mark",
        "class.zip",
        "--exercise",
        "2.17,2.18",
        "--gradebook",
        "sheet.csv",
        "--feedback",
        "out",
    ];
    let ran = folder.run(&call);
    assert_has(&ran.out, &["Ann Doe (71)  1", "Bo Roé (72)   2", "a download from Moodle"]);
    assert_has(&ran.err, &["2 marks in `Grade`", "left alone: Cy Poe", "replaced: Bo Roé"]);
    assert_has(&ran.err, &["no mark yet, so left alone: Di Zoe"]);
    let filled = worksheet.replace("Submitted,,", "Submitted,5,").replace("3.00", "10");
    assert_eq!(folder.read("sheet-marked.csv"), filled);
    assert_has(&folder.read("out/Bo Roé_72_assignsubmission_file_feedback.txt"), &["2 of 2"]);
    assert_has(&folder.run(&call).err, &["sheet-marked.csv exists"]);
}

#[test]
fn a_gradebook_is_filled_however_excel_has_saved_it() {
    let plain = "Student,ID,Section,Lists (41),Lists 2 (42)\n    Points Possible,,,5,1\n\
        \"Doé, Ann\",1001,007,,1\n\"Roe, Bo\",1002,007,,\n\"Poe, Cy\",1003,007,EX,\n";
    let filled = plain.replace("1001,007,", "1001,007,5").replace("1002,007,", "1002,007,2.5");
    let with =
        |separator: &str| plain.replace(',', separator).replace(&format!("{separator} "), ", ");
    let utf16 =
        format!("\u{feff}{}", with("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}{}", plain.replace('\n', "\r\n")).into_bytes();
    for saved in [plain.into(), windows, utf16, format!("sep=;\n{}", with(";")).into_bytes()] {
        let folder = zipped(&CANVAS);
        folder.write("book.csv", &saved);
        let call = ["mark", "class.zip", "--exercise", "2.17,2.18", "--gradebook", "book.csv"];
        assert_has(&folder.run(&call).err, &["--column", "Lists (41); Lists 2 (42)"]);
        let ran = folder.run(&[&call[..], &["--column", "Lists"]].concat());
        assert_has(&ran.err, &["not in the gradebook: zoedi", "Excused", "Poe, Cy"]);
        let start = if saved.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
        assert_eq!(folder.read("book-marked.csv"), format!("{start}{filled}"));
    }

    let folder = zipped(&CANVAS);
    folder.write("book.csv", &plain.chars().map(|c| c as u8).collect::<Vec<u8>>());
    let ran = folder.run(&["mark", "class.zip", "--gradebook", "book.csv"]);
    assert!(ran.status == 2 && ran.err.contains("CSV UTF-8"), "{ran:?}");
}

#[test]
fn feedback_is_named_for_the_upload_and_never_collides() {
    let folder = zipped(&CANVAS);
    for _ in 0..2 {
        sheet(&folder, "class.zip", &["--feedback", "back.zip"]);
    }
    let mut back =
        zip::ZipArchive::new(std::fs::File::open(folder.path("back.zip")).unwrap()).unwrap();
    let mut text = String::new();
    back.by_name("doeann_1001_50001_feedback.txt").unwrap().read_to_string(&mut text).unwrap();
    assert_has(&text, &["Points: 2 of 2"]);
    folder.write("mine.zip", &zip(&[("a", "b")]));
    assert_eq!(folder.run(&["mark", "class.zip", "--feedback", "mine.zip"]).status, 2);

    let long = ["1", "2"].map(|end| format!("{}{end}/a.scm", "é".repeat(200)));
    let folder =
        zipped(&[("Ann/a.scm", LAST), ("ann/a.scm", ""), (&long[0], LAST), (&long[1], "")]);
    sheet(&folder, "class.zip", &["--feedback", "out"]);
    assert_eq!(folder.path("out").read_dir().unwrap().count(), 4);
    assert_has(&folder.read("out/ann-2.txt"), &["for ann\n"]);
}

#[test]
fn a_zip_past_the_limits_costs_only_its_own_row() {
    let nested = (0..4).fold(zip(&[("2.17.scm", LAST)]), |inner, _| zip(&[("in.zip", inner)]));
    let names: Vec<String> = (0..20_001).map(|number| format!("{number}.png")).collect();
    let many: Vec<(&str, &str)> = names.iter().map(|name| (&**name, "")).collect();
    let folder = zipped(&[
        ("class/a.zip", zip(&[("2.17.scm", vec![b' '; 65 << 20])])),
        ("class/b.zip", zip(&many)),
        ("class/c.zip", nested),
        ("class/d.zip", b"PK".into()),
        ("class/e.zip", zip(&[("../../2.17.scm", LAST), ("\\work\\2.18.scm", REVERSE)])),
    ]);
    let sheet = sheet(&folder, "class.zip", &[]);
    assert_eq!(column(&sheet, "points"), json!([0, 0, 0, 0, 2]));
    for (at, words) in
        ["64 MB", "20000 files", "3 other zips", "d.zip cannot be read"].iter().enumerate()
    {
        assert_has(&sheet["students"][at]["needs_a_look"].to_string(), &[words]);
    }
    assert_eq!(folder.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn a_teachers_exercises_mix_with_the_books() {
    let folder = Folder::with(&[
        (
            "own.scm",
            "(version 2) (exercise \"twice\" \"Twice\" (ask (twice x)) (expect (twice 2) 4))",
        ),
        ("class/a/hw.scm", "(define (twice x) (* 2 x))"),
    ]);
    let ran = folder.run(&["mark", "class", "--exercise", "2.8-2.10,own.scm"]);
    assert_has(&ran.out, &["2.8  2.10  twice", "-     correct"]);
    assert_has(&ran.err, &["for want of a check: 2.9"]);
}

#[test]
fn the_supplied_answers_earn_nothing_however_they_are_joined() {
    let folder = Folder::with(&[]);
    folder.run(&["init", "starter"]);
    for safe in ["safe", "safe/sums", "safe/diagonals"] {
        let joined =
            folder.read("starter/board.scm") + &folder.read(&format!("starter/{safe}.scm"));
        folder.write("class/a/2.42.scm", joined.as_bytes());
        folder.write("class/b/2.42.scm", (joined + "(define mine 1)").as_bytes());
        assert_has(&folder.run(&["mark", "class"]).out, &["0 of 2 students", "(supplied by init)"]);
    }
}

#[test]
fn canvas_can_attach_each_feedback_file() {
    for (files, name, warning) in [
        (
            &["doeann_1001_501_answers.pdf", "doeann_1001_502_a.scm"][..],
            "doeann_1001_502_feedback.txt",
            "",
        ),
        (
            &["doeann_1001_501_answers.pdf"],
            "doeann_1001_501_feedback.txt",
            "`answers.pdf`, though it is text",
        ),
        (&["doeann_1001_text.html"], "doeann_1001_feedback.txt", "will not attach"),
        (&["LATE_anon_Xy3aB_501_a.scm"], "anon_Xy3aB_501_feedback.txt", ""),
        (&["2_1001_501_2.17.scm"], "2-_1001_501_feedback.txt", ""),
        (&["roebo_12_502_hw_3_20270104_1530_final.scm"], "roebo_12_502_feedback.txt", ""),
        (&["doeann_1001_501_2_17.scm"], "doeann_1001_501_feedback.txt", ""),
    ] {
        let folder = zipped(&files.iter().map(|name| (*name, LAST)).collect::<Vec<_>>());
        let ran = folder.run(&["mark", "class.zip", "--feedback", "out"]);
        assert!(folder.path("out").join(name).exists(), "{name}");
        assert!(ran.err.contains(warning) && ran.err.is_empty() == warning.is_empty(), "{ran:?}");
    }
}

#[test]
fn a_mark_is_written_only_where_the_name_fits_as_well_as_the_id() {
    let canvas = "LastName,FirstName,ID,Lists (41)\n    Points Possible,,,5\nDoe,Ann,1001,\n";
    let german = "ID,Vollständiger Name,Gruppe,Bewertung,Bestwertung\nTeilnehmer/in71,Anna Berg,Gruppe B,,5\n";
    let blind = "Identifier,Status,Grade,Maximum grade\nParticipant 71,Submitted,,5\nParticipant 72,No submission,,5\n";
    for (file, book, column, words) in [
        ("doeann_1001_501_2.17.scm", canvas, "Lists", "It has 1 mark"),
        (
            "team1_1001_501_2.17.scm",
            canvas,
            "Lists",
            "group's work, so left alone: Doe, Ann (team1)",
        ),
        ("Gruppe A_71_assignsubmission_file/2.17.scm", german, "Bewertung", "It has 0 marks"),
        ("Anna Berg_71_assignsubmission_file/2.17.scm", german, "Bewertung", "It has 1 mark"),
        (
            "Participant_71_assignsubmission_file/2.17.scm",
            blind,
            "Grade",
            "left alone: Participant 72",
        ),
    ] {
        let folder = zipped(&[(file, LAST)]);
        folder.write("book.csv", book.as_bytes());
        let ran = folder.run(&[
            "mark",
            "class.zip",
            "--exercise",
            "2.17",
            "--gradebook",
            "book.csv",
            "--column",
            column,
        ]);
        assert_has(&ran.err, &[words]);
    }
}
