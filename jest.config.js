module.exports = {
  roots: ["<rootDir>/tests/js", "<rootDir>/tests/package", "<rootDir>/tests/playground"],
  testMatch: ["**/*.test.js"],
  // The tests load the built files exactly as users get them.
  transform: {},
};
