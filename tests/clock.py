"""A clock that moves only when a test turns it."""


class FakeClock:
    START_DATE_S = 1_800_000_000

    def __init__(self):
        self.time_s = 0.0
        self.alarms = []
        self.lapsed_s = 0.0

    def now_s(self):
        return self.time_s

    def date_s(self):
        return self.START_DATE_S + self.time_s + self.lapsed_s

    def lapse(self, seconds):
        """The date moves and running time does not: a freeze, a sleep, or the date being set."""
        self.lapsed_s += seconds

    def call_later(self, delay_s, callback):
        alarm = (self.time_s + delay_s, callback, object())
        self.alarms.append(alarm)
        return lambda: alarm in self.alarms and self.alarms.remove(alarm)

    def advance(self, seconds, after_each=lambda: None):
        end_s = self.time_s + seconds
        while self.alarms and (alarm := min(self.alarms, key=lambda each: each[0]))[0] <= end_s:
            self.alarms.remove(alarm)
            self.time_s = max(self.time_s, alarm[0])
            alarm[1]()
            after_each()
        self.time_s = end_s
