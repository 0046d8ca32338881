//! Days of the Gregorian calendar. A date library's tables and messages would not fit the first load.

const MONTHS: &str =
    "January February March April May June July August September October November December";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u16,
    /// From 1, as is the day.
    pub month: u8,
    pub day: u8,
}

impl Default for Date {
    fn default() -> Self {
        Self { year: 2000, month: 1, day: 1 }
    }
}

impl Date {
    /// `2026-12-31`
    pub fn code(self) -> String {
        format!("{}-{:02}-{:02}", self.year, self.month, self.day)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        let mut parts = code.split('-').map(|part| part.parse::<u16>().ok());
        let year = parts.next()??;
        let [month, day] = [parts.next()??, parts.next()??].map(|part| part.min(99) as u8);
        let date = Self { year, month, day };
        let exists = (1..=12).contains(&month) && (1..=date.days_in_month()).contains(&day);
        (exists && parts.next().is_none()).then_some(date)
    }

    pub fn month_name(self) -> &'static str {
        MONTHS.split(' ').nth(usize::from(self.month) - 1).unwrap_or_default()
    }

    /// `31 December 2026`
    pub fn words(self) -> String {
        format!("{} {} {}", self.day, self.month_name(), self.year)
    }

    pub fn days_in_month(self) -> u8 {
        let is_multiple = |of| self.year.is_multiple_of(of);
        match self.month {
            2 if is_multiple(4) && (!is_multiple(100) || is_multiple(400)) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// 0 for a Monday, by Zeller's congruence.
    pub fn weekday(self) -> u8 {
        // Its year begins in March. Four centuries are whole weeks, and keep year 0 from going below.
        let (year, month) = (u32::from(self.year) + 400, u32::from(self.month));
        let (year, month) = if month < 3 { (year - 1, month + 12) } else { (year, month) };
        let days =
            u32::from(self.day) + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400;
        ((days + 5) % 7) as u8
    }

    /// The first day of the month so many later, or earlier.
    pub fn month_on(self, by: i32) -> Self {
        let months = (i32::from(self.year) * 12 + i32::from(self.month) - 1 + by).max(0);
        Self { year: (months / 12) as u16, month: (months % 12) as u8 + 1, day: 1 }
    }

    pub fn day_before(self) -> Self {
        let month = if self.day > 1 { self } else { self.month_on(-1) };
        Self { day: if self.day > 1 { self.day - 1 } else { month.days_in_month() }, ..month }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn going_back_a_day_at_a_time_keeps_step_with_the_week_and_the_leap_years() {
        let mut date = Date::from_code("2100-03-01").unwrap();
        // A Monday.
        assert_eq!(date.weekday(), 0);
        for back in 1..=36_585 {
            date = date.day_before();
            assert_eq!(i32::from(date.weekday()), (0i32 - back).rem_euclid(7), "{date:?}");
            assert_eq!(Date::from_code(&date.code()), Some(date));
        }
        assert_eq!(date.words(), "31 December 1999");
    }

    #[test]
    fn a_day_that_does_not_exist_is_refused() {
        for code in
            ["2026-02-29", "2026-13-01", "2026-00-10", "2026-1-257", "2026-01", "2026-01-01-1"]
        {
            assert_eq!(Date::from_code(code), None, "{code}");
        }
    }
}
