import app from './tabgrid/app.py?raw';
import canonical from './tabgrid/canonical.py?raw';
import errors from './tabgrid/errors.py?raw';
import generators from './tabgrid/generators.py?raw';
import inTurn from './tabgrid/in_turn.py?raw';
import loops from './tabgrid/loops.py?raw';
import marks from './tabgrid/marks.py?raw';
import numpy64 from './tabgrid/numpy64.py?raw';
import pictures from './tabgrid/pictures.py?raw';
import script from './tabgrid/script.py?raw';
import session from './tabgrid/session.py?raw';
import task from './tabgrid/task.py?raw';
import values from './tabgrid/values.py?raw';
import wide from './tabgrid/wide.py?raw';

/** The sources of the Python package `tabgrid`, by module. */
export const MODULES = {
  __init__: 'from .task import Task',
  app,
  canonical,
  errors,
  generators,
  marks,
  values,
  pictures,
  session,
  task,
  wide,
  script,
  numpy64,
  loops,
  in_turn: inTurn,
};
