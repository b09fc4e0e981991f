"""Checks the calendar that write-export.js prints."""

import sys
import unittest
from datetime import date, datetime, timedelta, timezone
from pathlib import Path
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

CALENDAR = icalendar.Calendar.from_ical(Path(sys.argv.pop()).read_bytes())
DEADLINE = "a;b,c\\d\nEND:VEVENT"


def utc(month, day, hour, minute=0):
    return datetime(2026, month, day, hour, minute, tzinfo=timezone.utc)


def occurrences(title):
    events = recurring_ical_events.of(CALENDAR).at(2026)
    return sorted((one.start, one.duration) for one in events if one["SUMMARY"] == title)


def alarms(title):
    event = next(one for one in CALENDAR.events if one["SUMMARY"] == title)
    return [alarm.TRIGGER for alarm in event.walk("VALARM")]


class Export(unittest.TestCase):
    def test_every_line_is_understood(self):
        self.assertEqual([error for part in CALENDAR.walk() for error in part.errors], [])

    def test_every_event_has_a_uid_of_its_own(self):
        self.assertEqual(len({event["UID"] for event in CALENDAR.events}), 9)

    def test_odd_weeks_are_four_lessons(self):
        starts = [utc(3, 3, 0), utc(3, 17, 0), utc(3, 31, 0), utc(4, 14, 0)]
        self.assertEqual(occurrences("光学"), [(start, timedelta(minutes=100)) for start in starts])

    def test_a_series_follows_summer_time_and_its_exceptions(self):
        hour = timedelta(hours=1)
        self.assertEqual(
            occurrences("Seminar"),
            [(utc(3, 2, 14), hour), (utc(3, 9, 13), hour), (utc(3, 24, 13), hour / 2)],
        )

    def test_an_all_day_event_stays_one(self):
        self.assertEqual(occurrences("Trip"), [(date(2026, 4, 4), timedelta(days=3))])

    def test_text_survives_folding_and_escaping(self):
        self.assertEqual(occurrences("复习🙂" * 20), [(utc(3, 5, 6), timedelta(minutes=100))])
        self.assertEqual(occurrences(DEADLINE), [(utc(3, 20, 15, 59), timedelta())])

    def test_alarms(self):
        self.assertEqual(alarms("光学"), [-timedelta(minutes=15)])
        self.assertEqual(alarms(DEADLINE), [-timedelta(days=1)])

    def test_the_zones_are_defined_as_the_tz_database_has_them(self):
        zones = {one.tz_name: one.to_tz(lookup_tzid=False) for one in CALENDAR.timezones}
        self.assertEqual(set(zones), {"Asia/Shanghai", "America/New_York"})
        noons = [datetime(2026, 1, 1, 12) + timedelta(days=day) for day in range(365)]
        for name, zone in zones.items():
            self.assertEqual(
                [zone.utcoffset(noon) for noon in noons],
                [ZoneInfo(name).utcoffset(noon) for noon in noons],
            )


unittest.main()
