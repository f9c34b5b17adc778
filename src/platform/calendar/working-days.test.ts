import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";

const none = { holidays: [], workdays: [] };

describe.each(["UTC", "America/New_York", "Asia/Shanghai", "Pacific/Auckland"])("with TZ=%s", (zone) => {
  let addWorkingDays, statutoryHolidays;
  const after = (day, count, notice = none) => addWorkingDays(new Date(`${day}T12:00+08:00`), count, notice);

  beforeAll(async () => {
    vi.stubEnv("TZ", zone);
    ({ addWorkingDays } = await import("./working-days"));
    ({ statutoryHolidays } = await import("./statutory-holidays"));
  });
  afterAll(() => vi.unstubAllEnvs());

  it("follows a published notice's holidays and make-up days", () => {
    expect(after("2026-09-24", 10)).toBe("2026-10-15");
    expect(after("2026-10-09", 1)).toBe("2026-10-10");
  });

  it("starts from the day in the site's zone", () => {
    expect(addWorkingDays(new Date("2026-11-02T15:59:59Z"), 1, none)).toBe("2026-11-03");
    expect(addWorkingDays(new Date("2026-11-02T16:00:00Z"), 1, none)).toBe("2026-11-04");
  });

  it("skips statutory holidays in a year without a notice", () => {
    expect(after("2026-12-31", 1)).toBe("2027-01-04");
    expect(after("2035-09-28", 1)).toBe("2035-10-04");
  });

  it("derives the lunar festivals, Qingming and the days in lieu", () => {
    const days = [...statutoryHolidays(2027, [])].sort().map((day) => day.slice(5));
    expect(days.join(" ")).toBe(
      "01-01 02-05 02-06 02-07 02-08 02-09 02-10 04-05 05-01 05-02 05-03 05-04 06-09 09-15 10-01 10-02 10-03 10-04 10-05",
    );
    expect([...statutoryHolidays(2028, [])]).toEqual(expect.arrayContaining(["2028-01-25", "2028-04-04"]));
  });

  it("makes up for a Mid-Autumn Festival that falls on National Day", () => {
    expect(after("2031-09-30", 1)).toBe("2031-10-07");
  });

  it("puts what staff entered first", () => {
    expect(after("2026-11-02", 1, { holidays: ["2026-11-03"], workdays: [] })).toBe("2026-11-04");
    expect(after("2026-10-09", 1, { holidays: ["2026-10-10"], workdays: [] })).toBe("2026-10-12");
    expect(after("2026-12-31", 1, { holidays: [], workdays: ["2027-01-02"] })).toBe("2027-01-02");
  });

  it("guesses no day in lieu for a festival that staff have entered", () => {
    const holidays = ["2027-04-29", "2027-04-30", "2027-05-01", "2027-05-02", "2027-05-03"];
    expect(after("2027-04-28", 1, { holidays, workdays: [] })).toBe("2027-05-04");
  });
});
