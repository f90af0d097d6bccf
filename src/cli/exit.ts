export const EXIT = { passed: 0, failed: 1, 'cannot-run': 2, 'no-data': 3 };
