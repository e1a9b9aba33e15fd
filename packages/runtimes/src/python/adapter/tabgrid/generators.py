"""Random generators, which must draw the same numbers on every host, resumed or not."""

import contextlib
import gc
import hashlib
import importlib.util
import io
import itertools
import pickle
import random

from . import canonical

# Imported now, since an app that imported it in mid-task would find it unseeded.
_numpy = importlib.import_module("numpy.random") if importlib.util.find_spec("numpy") else None
_KINDS = (random.Random, *([_numpy.RandomState, _numpy.BitGenerator] if _numpy else []))
_GLOBAL = {"random": random._inst, **({"numpy": _numpy.mtrand._rand} if _numpy else {})}
# With more generators than this, those that are in the app's own state are not saved twice.
_FEW = 32


def instances_of(kinds):
    """Those that the garbage collector knows. What was there before the task is frozen out."""
    objects = gc.get_objects()
    types = list(map(type, objects))
    wanted = {kind for kind in set(types) if issubclass(kind, kinds)}
    return list(itertools.compress(objects, map(wanted.__contains__, types)))


def _living():
    found = instances_of(_KINDS)
    inner = {id(each._bit_generator) for each in found if hasattr(each, "_bit_generator")}
    return [
        each
        for each in found
        if id(each) not in inner and not isinstance(each, random.SystemRandom)
    ]


def _state_of(generator):
    if isinstance(generator, random.Random):
        return pickle.dumps(random.Random.getstate(generator))
    if isinstance(generator, _numpy.RandomState):
        return pickle.dumps(generator.get_state(legacy=False))
    return pickle.dumps(generator.state)


def _digest_of(generator):
    return hashlib.sha256(_state_of(generator)).hexdigest()


def _set_state(generator, state):
    if isinstance(generator, random.Random):
        random.Random.setstate(generator, pickle.loads(state))
    elif isinstance(generator, _numpy.RandomState):
        generator.set_state(pickle.loads(state))
    else:
        generator.state = pickle.loads(state)


def _reseed(generator, text):
    if isinstance(generator, random.Random):
        random.Random.seed(generator, text)
        return
    entropy = int.from_bytes(hashlib.sha256(text.encode()).digest(), "big")
    if isinstance(generator, _numpy.RandomState):
        fresh = _numpy.RandomState(type(generator._bit_generator)(entropy))
        generator.set_state(fresh.get_state(legacy=False))
    else:
        # Setting its state would leave what `spawn` derives from.
        generator.__init__(entropy)


def seed_globals(number):
    """The same seed must give the same results, so this may never change."""
    random.seed(f"random {number!r}")
    if _numpy:
        words = random.Random(f"numpy {number!r}")
        _numpy.seed([words.getrandbits(32) for _ in range(4)])


@contextlib.contextmanager
def giving_own_streams(number):
    """For a module that a task imports. Its generators are then like those of any other module."""
    before = _living()
    yield
    known = set(map(id, before))
    for generator in _living():
        if id(generator) not in known:
            _reseed(generator, f"{_digest_of(generator)} {number!r}")


class Generators:
    """The generators of the app's modules, and those that a task makes before its loop.

    As with `Sources.mark`, a statement that ended before the checkpoint draws what it drew then,
    and any other goes on from the checkpoint.
    """

    def __init__(self):
        self._known = dict(_GLOBAL)
        self._lasting = set(_GLOBAL)
        self._replays = {}
        self._saved = {}
        self._saved_replays = {}
        # The generators that came back in the app's own state, by the keys that they were saved under.
        self._restored = {}
        self._saved_at = None
        self._aside = {}
        self._place = None
        self._sequences = []
        # The generators' states as each loop that skips its finished turns first began.
        self._first_turns = {}
        self._skipping = None
        # Each generator's state as the statement began, until the statement calls `checkpoint`.
        self._before = None

    def adopt_imported(self):
        self._adopt("import")
        self._lasting = set(self._known)
        self._sequences += instances_of(_numpy.SeedSequence) if _numpy else []

    def give_own_streams(self, number):
        """Every row would otherwise draw the same numbers from a module's generator."""
        seed_globals(number)
        for key, generator in self._known.items():
            if key not in _GLOBAL:
                _reseed(generator, f"{key[1]} {number!r}")
        for each in self._sequences:
            # Only the children that it spawns from now on are the row's own.
            spawned = random.Random(f"spawn {number!r}").getrandbits(31)
            shape = {"spawn_key": each.spawn_key, "pool_size": each.pool_size}
            each.__init__(each.entropy, n_children_spawned=spawned, **shape)

    def mark(self, place, may_catch_up):
        self.end_skipping()
        if self._before is not None and self._place not in self._replays:
            before = self._before.items()
            drawn = {key: state for key, state in before if state != _state_of(self._known[key])}
            if drawn:
                self._replays[self._place] = drawn
        self._adopt(self._place)
        self._place = place
        if place == self._saved_at:
            # This also undoes an app's own catching up with its generator.
            self._aside = dict(self._saved)
            # What only a resumed run has done on its way here must not get into the next state.
            self._replays = dict(self._saved_replays)
        self._switch(self._replays.get(place, {}))
        self._before = self._states()
        if may_catch_up:
            self._skipping = self._first_turns.setdefault(place, self._before)
            for key in self._skipping.keys() & self._known.keys():
                _set_state(self._known[key], self._skipping[key])

    def end_skipping(self):
        """A generator that the skipped turns drew from has caught up. Any other must be moved."""
        for key, state in (self._skipping or {}).items():
            if key in self._known and _state_of(self._known[key]) == state:
                _set_state(self._known[key], self._before[key])
        self._skipping = None

    def _states(self):
        return {key: _state_of(generator) for key, generator in self._known.items()}

    def at_checkpoint(self):
        self._skipping = None
        if self._before is not None or self._aside:
            self._before = self._saved_at = None
            self.go_on()
            # What is left was saved for generators that this run has not made.
            self._aside = {}

    def go_on(self):
        self._switch({})

    def pickled_with(self, state):
        stream = io.BytesIO()
        pickler = canonical.Pickler(stream, [*self._known.values(), *self._restored.values()])
        pickler.dump(state)
        # A generator that came back with the state stands for the one that was first saved in it.
        in_use = {key: each for key, each in self._restored.items() if id(each) in pickler.met}
        generators = dict(sorted((self._known | in_use).items(), key=lambda item: repr(item[0])))
        in_state = {key: each for key, each in generators.items() if id(each) in pickler.met}
        states = {
            key: _state_of(generator)
            for key, generator in generators.items()
            if key in self._lasting or key not in in_state or len(generators) <= _FEW
        }
        replays = {
            place: {key: each for key, each in drawn.items() if key in states}
            for place, drawn in self._replays.items()
        }
        pickler.dump((states, replays, self._first_turns, self._place, in_state))
        return stream.getvalue()

    def unpickle(self, pickled):
        """Returns the app's state."""
        unpickler = canonical.Unpickler(pickled)
        state = unpickler.load()
        saved = unpickler.load()
        self._saved, self._replays, self._first_turns, self._saved_at, self._restored = saved
        self._saved_replays = dict(self._replays)
        self._aside = dict(self._saved)
        return state

    def _adopt(self, place):
        """A generator is known again, in another run, by where it was made and its state there."""
        known = {id(each) for each in (*self._known.values(), *self._restored.values())}
        for generator in _living():
            if id(generator) in known:
                continue
            digest = _digest_of(generator)
            keys = ((place, digest, twin) for twin in itertools.count())
            self._known[next(key for key in keys if key not in self._known)] = generator

    def _switch(self, replay):
        for key, generator in self._known.items():
            if key in replay:
                if key not in self._aside:
                    self._aside[key] = _state_of(generator)
                _set_state(generator, replay[key])
            elif key in self._aside:
                _set_state(generator, self._aside.pop(key))
