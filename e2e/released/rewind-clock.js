// Loaded into a server with `node --import`, so that its clock starts at TABGRID_TEST_NOW.
const realNow = Date.now;
const offsetMs = Date.parse(process.env.TABGRID_TEST_NOW) - realNow();
Date.now = () => realNow() + offsetMs;
