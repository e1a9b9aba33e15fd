"""Random generators, which must draw the same numbers on every host, resumed or not."""

import gc
import hashlib
import importlib.util
import io
import itertools
import pickle
import random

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
        self._saved_at = None
        self._aside = {}
        self._place = None
        # Each generator's state as the statement began, until the statement calls `checkpoint`.
        self._before = None

    def adopt_imported(self):
        self._adopt("import")
        self._lasting = set(self._known)

    def give_own_streams(self, number):
        """Every row would otherwise draw the same numbers from a module's generator."""
        seed_globals(number)
        for key, generator in self._known.items():
            if key not in _GLOBAL:
                _reseed(generator, f"{key[1]} {number!r}")

    def mark(self, place):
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
        self._switch(self._replays.get(place, {}))
        self._before = {key: _state_of(generator) for key, generator in self._known.items()}

    def at_checkpoint(self):
        if self._before is not None or self._aside:
            self._before = self._saved_at = None
            self.go_on()
            # What is left was saved for generators that this run has not made.
            self._aside = {}

    def go_on(self):
        self._switch({})

    def pickled_with(self, state):
        stream = io.BytesIO()
        pickler = pickle.Pickler(stream)
        pickler.dump(state)
        in_state = pickler.memo.copy() if len(self._known) > _FEW else {}
        states = {
            key: _state_of(generator)
            for key, generator in self._known.items()
            if key in self._lasting or id(generator) not in in_state
        }
        replays = {
            place: {key: each for key, each in drawn.items() if key in states}
            for place, drawn in self._replays.items()
        }
        pickler.dump((states, replays, self._place))
        return stream.getvalue()

    def unpickle(self, pickled):
        """Returns the app's state."""
        unpickler = pickle.Unpickler(io.BytesIO(pickled))
        state = unpickler.load()
        self._saved, self._replays, self._saved_at = unpickler.load()
        self._aside = dict(self._saved)
        return state

    def _adopt(self, place):
        """A generator is known again, in another run, by where it was made and its state there."""
        known = {id(each) for each in self._known.values()}
        for generator in _living():
            if id(generator) in known:
                continue
            digest = hashlib.sha256(_state_of(generator)).hexdigest()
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
