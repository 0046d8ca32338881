//! The command line.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use jiff::civil::Date;
use ninefold_engine::generate::Symmetry;
use ninefold_engine::generate::any::{Kind, Pattern};
use ninefold_engine::logic::{Score, Technique};
use ninefold_engine::puzzle::Size;
use ninefold_engine::rating::Level;
use ninefold_engine::teach::{self, Techniques};
use ninefold_engine::trace::{Method, Pacer};
use ninefold_report::generate::range;
use ninefold_report::tutor;

/// Solve, check, explain, rate and generate Sudoku puzzles
#[derive(Parser)]
#[command(
    name = "ninefold",
    version,
    after_help = "\
Puzzles come from arguments, files or standard input, as lines, grids, spreadsheets, source code,
links, or photos and screenshots (JPEG, PNG or WebP). A terminal gets readable grids; a pipe gets one
line a puzzle, in input order.

Other kinds (4x4 to 16x16, killer, jigsaw, diagonal, windoku, anti-knight, anti-king, odd/even) come as
a Ninefold link or as JSON, and go to a pipe as JSON:
  {\"size\":4,\"box\":[2,2],\"givens\":\"......1232......\",\"cages\":[{\"sum\":3,\"cells\":[0,1]}]}

Exit status: 0; 1 if some puzzle has no solution; 2 for unreadable input or usage, or a failure.

Examples:
  ninefold solve 4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.
  ninefold solve newspaper.jpg
  ninefold check typed-in.txt
  ninefold hint half-done.png
  ninefold generate --level hard | ninefold explain
  ninefold generate --kind killer --level easy | ninefold solve"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print JSON Lines
    #[arg(long, global = true)]
    pub json: bool,
    /// How many threads to work on [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Give up on a puzzle that is not classic if its verdict takes about this long
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = 120)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub patience: u32,
    /// Take a puzzle as it is written, even if its title names a rule that the text lacks
    #[arg(long, global = true)]
    pub ignore_titles: bool,
}

impl Cli {
    pub fn from_environment() -> Self {
        // A puzzle with dashes for blanks may begin with one. A space keeps it from being an option.
        let shield = |argument: OsString| match argument.to_str() {
            Some(text) if text.starts_with('-') && is_grid_like(text) => format!(" {text}").into(),
            _ => argument,
        };
        Self::parse_from(std::env::args_os().map(shield))
    }

    pub fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

fn is_grid_like(text: &str) -> bool {
    text.len() > 40 && !text.trim_start_matches('-').starts_with(char::is_alphabetic)
}

#[derive(Args)]
pub struct Puzzles {
    /// A puzzle, a link, a file of text, a picture, or - for standard input [default: standard input]
    #[arg(value_name = "PUZZLE|FILE", value_hint = clap::ValueHint::FilePath)]
    pub sources: Vec<OsString>,
}

/// Positions, and the techniques that may be used on them.
#[derive(Args)]
pub struct Lesson {
    #[command(flatten)]
    pub puzzles: Puzzles,
    /// Do without these techniques. `uniqueness` stands for all that rest on it
    #[arg(long, value_name = "SLUG", value_delimiter = ',', ignore_case = true,
        hide_possible_values = true, value_parser = optional_techniques())]
    without: Vec<Techniques>,
}

impl Lesson {
    /// The techniques that are switched off.
    pub fn off(&self) -> Techniques {
        self.without.iter().flat_map(|techniques| techniques.iter()).collect()
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve puzzles, and say whether each solution is the only one
    #[command(after_help = "\
In a pipe: `SOLUTION unique`, `SOLUTION multiple` or `- none`.

Examples:
  ninefold solve 4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.
  ninefold solve million.txt > answers.txt
  ninefold solve --threads 1 --json < puzzle.sdk")]
    Solve(Puzzles),
    /// Show a plain backtracking search, one placement at a time
    #[command(after_help = "\
In a pipe: `r4c6=7`, one line a placement. With --stats: the counters, then `solved`, `none` or `limit`.
A search that reaches the limit says so on standard error, and the exit status is 2.

Examples:
  ninefold trace --live puzzle.txt
  ninefold trace --method reading --stats puzzle.txt
  ninefold trace --limit 1000 puzzle.txt")]
    Trace(Trace),
    /// Write puzzles in another form
    #[command(after_help = "\
In a pipe: 81 characters for a classic puzzle and a JSON object for any other, unless --to says
otherwise. Only json, link and svg can hold a puzzle that is not classic.
A player's progress goes into link, marks, hodoku, sudokuwiki and fpuzzles. With --json it is in
`placed`, `notes` and `struck`, and `doubtful` has the cells to compare with a picture.

Examples:
  ninefold convert forum-post.txt
  ninefold convert --json screenshot.png
  ninefold convert --to link half-done.jpg
  ninefold convert --to marks game.sdk
  ninefold convert --to csv puzzle.sdk > puzzle.csv
  ninefold convert --to svg puzzle.sdk > puzzle.svg")]
    Convert {
        #[command(flatten)]
        puzzles: Puzzles,
        /// The form to write
        #[arg(long, value_name = "FORM", ignore_case = true, conflicts_with = "json")]
        to: Option<FormatName>,
    },
    /// Count solutions
    #[command(after_help = "\
In a pipe: `6`, or `N+` at the limit. Without --limit the count is exact unless there seem to be
over 100 million solutions (fewer for other kinds); then it stops early, with an estimate on
standard error.

Examples:
  ninefold count puzzle.txt
  ninefold count --limit 1000 puzzles.txt
  ninefold count --estimate sparse.txt")]
    Count {
        #[command(flatten)]
        puzzles: Puzzles,
        /// Stop at this many solutions
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
        limit: Option<u64>,
        /// Estimate by random probes instead, with the error at 95% confidence
        #[arg(long, conflicts_with = "limit")]
        estimate: bool,
    },
    /// Say what is wrong with a puzzle, and find the likely typo
    #[command(after_help = "\
In a pipe: the verdict (empty, clash, none, unique or multiple), then the diagnosis.
With --json, `repairs` is the complete list, best first.

Examples:
  ninefold check typed-in.txt
  ninefold check --json typed-in.txt | jq -r '.repairs[0].puzzle'")]
    Check(Puzzles),
    /// Rate difficulty: a level, and for a classic puzzle the Sudoku Explainer scale
    #[command(after_help = "\
In a pipe: `PUZZLE ER EP ED LEVEL`. ER is the hardest step, EP the hardest up to the first placement,
ED the first step. A puzzle that is not classic has `-` for each. The hardest puzzles get the lower
bound `9.5+`, unless --deep is given.

Examples:
  ninefold rate puzzle.txt
  ninefold rate collection.sdm | sort -k2 -n
  ninefold rate --deep hardest.txt")]
    Rate {
        #[command(flatten)]
        puzzles: Puzzles,
        /// Go on past 9.5+ with nested chains, which can take seconds for a puzzle
        #[arg(long)]
        deep: bool,
    },
    /// Solve step by step as a person would, with the reasons
    #[command(after_help = "\
In a pipe: one line a step. A classic puzzle gets the steps behind its rating, from its clues.
With --short it gets the page's path, from the player's position, and --json adds each step's evidence.

Examples:
  ninefold explain puzzle.txt
  ninefold explain puzzle.txt | head -1
  ninefold explain --short puzzle.txt
  ninefold explain --short --without uniqueness,aic puzzle.txt")]
    #[command(mut_arg("without", |without| without.requires("short")))]
    Explain {
        #[command(flatten)]
        lesson: Lesson,
        /// Use people's techniques, and show only the steps that matter
        #[arg(long)]
        short: bool,
    },
    /// Give the next step from a player's position
    #[command(after_help = "\
In a pipe: one line a step. With --json, each step has its evidence as data.
A link, a picture, a pencil-mark grid or a line from HoDoKu can hold a player's digits and notes.

Examples:
  ninefold hint half-done.png
  ninefold hint --digit pencil-marks.txt
  ninefold hint --json game.sdk | jq -r .eureka")]
    Hint {
        #[command(flatten)]
        lesson: Lesson,
        /// Give all the steps to the next digit
        #[arg(long)]
        digit: bool,
    },
    /// List every step that is open in a player's position, simplest first
    #[command(after_help = "\
In a pipe: one line a step. With --json, each step has its evidence as data.
A hard position can have thousands of chains. An unknown technique's name lists them all.

Examples:
  ninefold steps pencil-marks.txt | head
  ninefold steps --technique skyscraper pencil-marks.txt
  ninefold steps --json game.sdk | jq -r .technique | uniq -c")]
    Steps {
        #[command(flatten)]
        lesson: Lesson,
        /// Only the steps of this technique, such as w-wing
        #[arg(long, value_name = "SLUG", ignore_case = true, hide_possible_values = true,
            value_parser = one_of::<teach::Technique>(teach::Technique::all().map(|it| it.slug().into())))]
        technique: Option<teach::Technique>,
    },
    /// Make puzzles that have exactly one solution
    #[command(after_help = "\
In a pipe: one puzzle a line. A seed gives the same puzzles on any machine and any number of threads.
An order that is too rare is given up, usually within a minute.

Examples:
  ninefold generate --level hard
  ninefold generate --level easy --count 100 --seed 7 > easy.txt
  ninefold generate --level medium --daily
  ninefold generate --size 6 --level easy
  ninefold generate --kind killer --level medium
  ninefold generate --size 7 --kind jigsaw --kind diagonal
  ninefold generate --technique x-wing --symmetry mirror
  ninefold generate --rating 7.0-8.0 --minimal
  ninefold generate --size 4 --pattern x..x.x....x.x..x")]
    Generate(Generate),
    /// Print a script that completes this command in a shell
    #[command(after_help = "\
Examples:
  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold
  ninefold completions fish > ~/.config/fish/completions/ninefold.fish")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the licences of what is built into this command
    #[command(alias = "licenses", after_help = "Examples:\n  ninefold licences | less")]
    Licences,
}

#[derive(Args)]
pub struct Trace {
    #[command(flatten)]
    pub puzzles: Puzzles,
    /// How the search picks its next cell
    #[arg(long, default_value_t, value_parser = one_of::<Method>(
        Method::ALL.iter().map(|method| PossibleValue::new(method.name()).help(method.description()))
    ))]
    pub method: Method,
    /// Print only the counters
    #[arg(long)]
    pub stats: bool,
    /// Stop a search after this many placements [default with --stats: 500000000, or as few as a
    /// sixteenth of that for killers and large boards; otherwise none]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub limit: Option<u64>,
    /// Play the search at a pace that can be watched
    #[arg(long, conflicts_with = "stats")]
    pub live: bool,
    /// Placements a second, with --live
    #[arg(long, value_name = "N", requires = "live", default_value_t = Pacer::CLASSIC_RATE,
        value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub speed: u32,
}

#[derive(Args)]
pub struct Generate {
    /// How hard [default: unrated, which is the fastest]
    #[arg(long, group = "target", ignore_case = true,
        value_parser = one_of::<Level>(Level::all().map(|level| level.slug().into())))]
    pub level: Option<Level>,
    /// For a classic puzzle, a rating or a range of ratings, such as 4.2 or 3.0-4.4
    #[arg(long, group = "target", value_name = "LOW-HIGH", value_parser = range)]
    pub rating: Option<(Score, Score)>,
    /// For a classic puzzle, the hardest technique that it needs, such as x-wing
    #[arg(long, group = "target", value_name = "NAME", ignore_case = true, hide_possible_values = true,
        value_parser = one_of::<Technique>(Technique::all().map(|technique| technique.slug().into())))]
    pub technique: Option<Technique>,
    /// The cells in a row, 4 to 16. A prime size needs --kind jigsaw
    #[arg(long, value_name = "N", default_value = "9", value_parser = size)]
    pub size: Size,
    /// A kind other than the classic one. Give several to combine them
    #[arg(long, value_name = "K", value_delimiter = ',', ignore_case = true,
        value_parser = one_of::<Kind>(Kind::ALL.iter().map(|kind| kind.name().into())))]
    pub kind: Vec<Kind>,
    /// Make boxes that are not square tall [default: wide]
    #[arg(long)]
    pub tall: bool,
    /// The symmetry of the givens
    #[arg(long, default_value = "rotational", ignore_case = true,
        value_parser = one_of::<Symmetry>(Symmetry::all().map(|symmetry| symmetry.name().into())))]
    pub symmetry: Symmetry,
    /// In a classic puzzle, leave no given that could be spared
    #[arg(long)]
    pub minimal: bool,
    /// Where the givens go: every cell in reading order, x for a clue and . for a blank
    #[arg(long, value_name = "CELLS", value_parser = parse::<Pattern>,
        conflicts_with_all = ["symmetry", "minimal", "daily"])]
    pub pattern: Option<Pattern>,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// A number that decides which puzzles come [default: a random one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// The level's puzzle of the day, as on the page: today's, or that of a date such as 2027-03-14
    #[arg(long, value_name = "DATE", requires = "level",
        conflicts_with_all = ["rating", "technique", "symmetry", "minimal", "count", "seed",
            "size", "kind", "tall"])]
    pub daily: Option<Option<Date>>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FormatName {
    /// 81 characters
    Line,
    /// Nine rows in a frame, for a forum or a mail
    Grid,
    /// SadMan's file of nine lines
    Sdk,
    /// Nine lines of nine fields, for a spreadsheet
    Csv,
    /// Nine lists of nine numbers, or an object for a puzzle that is not classic
    Json,
    /// A query that opens the puzzle on the page, with a player's progress
    Link,
    /// A picture
    #[value(alias = "picture")]
    Svg,
    /// Each cell's digit or candidates in a frame, to ask about a position on a forum
    Marks,
    /// A line for HoDoKu, with a player's digits and struck candidates
    Hodoku,
    /// A link that opens the position in SudokuWiki's solver
    Sudokuwiki,
    /// A link that opens the position in f-puzzles
    #[value(alias = "f-puzzles")]
    Fpuzzles,
}

/// Parses with the engine's own names, and shows them in help and completions.
fn one_of<T>(names: impl Iterator<Item = PossibleValue>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: ToString> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| parse(&name.to_lowercase()))
}

/// A technique that can be switched off, or `uniqueness` for several.
fn optional_techniques() -> impl TypedValueParser<Value = Techniques> {
    PossibleValuesParser::new(tutor::switches().map(|(slug, _)| slug)).map(|name| {
        let named = tutor::switches().filter(|(slug, _)| slug.eq_ignore_ascii_case(&name));
        named.flat_map(|(_, techniques)| techniques.iter()).collect()
    })
}

fn parse<T: FromStr<Err: ToString>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

/// `6` or `6x6`.
fn size(text: &str) -> Result<Size, &'static str> {
    let named = |size: &Size| text == size.side().to_string() || text == size.to_string();
    Size::all().find(named).ok_or("only sizes 4 to 16 are supported")
}
