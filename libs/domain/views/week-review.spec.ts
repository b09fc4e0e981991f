import { Student } from '../goals/testing/student';
import { courseAdded } from '../testing/given';
import { weekReview } from './week-review';

it('counts missed work as planned though it has moved on, and time as it was reported', () => {
  const entries = (...lengths) => lengths.map((minutes) => ({ name: `${minutes}`, minutes }));
  const student = new Student(courseAdded(9, [1, 5, 1, 2]))
    .adds({ name: 'Reading', courseId: 9, entries: entries(60, 90) })
    .adds({ name: 'Piano', entries: entries(30) })
    .places(1, '03-02 09:00')
    .places(2, '03-03 09:00')
    .places(3, '03-04 09:00');
  const mornings = new Map([['2026-03-03', student.schedule]]);
  student.waitsUntil('03-05 08:00').reports([1], { progress: 'done', minutesSpent: 75 });
  student.reports([3], { progress: 'done' }).places(2, '03-10 09:00');

  const review = weekReview(student.schedule, '2026-03-02', mornings);

  expect(review).toMatchObject({
    planned_minutes: 180,
    done_minutes: 105,
    courses: [
      { name: 'Course 9', planned_minutes: 150, done_minutes: 75, planned_items: 2, done_items: 1 },
      { name: 'Piano', planned_minutes: 30, done_minutes: 30 },
    ],
  });
  expect(review.days.map(({ done_minutes }) => done_minutes)).toEqual([75, 0, 30, 0, 0, 0, 0]);
});
