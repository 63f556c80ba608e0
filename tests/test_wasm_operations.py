"""Each operation of the WebAssembly back end, for each type, on uniform, varying and constant operands."""

import operator
from itertools import product

import numpy as np
import pytest

from wasm_operations.run import Operation, run_operations, spelling

COUNT = 256
INTEGERS = ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"]
FLOATS = ["f2", "f4", "f8"]
COMPARISONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
INF, NAN = np.inf, np.nan

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def samples(dtype, seed):
    """Half are edge cases, and the others of all sizes."""
    dtype, random = np.dtype(dtype), np.random.default_rng(seed)
    if dtype.kind == "b":
        return random.random(COUNT) < 0.5
    if dtype.kind == "f":
        info = np.finfo(dtype)
        edges = [
            0,
            0.5,
            1,
            1.5,
            2.5,
            INF,
            NAN,
            info.max,
            info.tiny,
            info.smallest_subnormal,
            65519.99,
            65520,
            2**31,
        ]
        edges += [1 + 2**-11, 1 + 2**-11 + 2**-40, 2**-25, 3 * 2**-25]
        edges = np.array(edges) * random.choice([1, -1], (COUNT, 1))
        others = random.normal(size=COUNT) * 2.0 ** random.integers(-26, 34, COUNT) ** random.choice(
            [1, 0.25], COUNT
        )
    else:
        info = np.iinfo(dtype)
        edges = np.array([[0, 1, 2, 7, -1, -2, info.min, info.max]] * COUNT, object) % 2**64
        edges = edges.astype("u8")
        others = np.frombuffer(random.bytes(8 * COUNT), "i8") >> random.integers(0, 64, COUNT)
    edges = edges[range(COUNT), random.integers(0, edges.shape[1], COUNT)]
    return np.where(random.random(COUNT) < 0.5, edges.astype(dtype), others.astype(dtype))


def below(limit, seed, dtype="i4"):
    return np.random.default_rng(seed).integers(0, limit, COUNT).astype(dtype)


def constant(value, dtype):
    return np.full(COUNT, value).astype(dtype)


def on_integers(function, dtype):
    """The function is given Python's integers, and what it returns is wrapped."""

    def reference(*operands):
        values = [int(function(*each)) % 2**64 for each in zip(*(a.tolist() for a in operands), strict=True)]
        return np.array(values, "u8").astype(dtype)

    return reference


class Checks:
    def __init__(self):
        self.cases = []

    def add(self, name, operands, *references, kinds=None):
        """By default the first operand and the others are each tried uniform and varying."""
        mixes = {first + others * (len(operands) - 1) for first, others in product("uv", repeat=2)}
        for mix in kinds or sorted(mixes):
            operation = Operation(name, operands, mix, [])
            expected = [reference(*operation.seen()) for reference in references]
            operation.results = [each.dtype for each in expected]
            self.cases.append((operation, expected))

    def run(self, compiler):
        """Floats must agree to the sign of a zero. A masked value is undefined."""
        results = run_operations(compiler, [operation for operation, _ in self.cases])
        faults = []
        for (operation, expected), actual in zip(self.cases, results, strict=True):
            for wanted, got in zip(expected, actual, strict=True):
                wide = np.ma.getdata(wanted).astype(got.dtype)
                is_right = (wide.view("u8") == got.view("u8")) | (wide != wide) & (got != got)
                for i in np.flatnonzero(~is_right & ~np.ma.getmaskarray(wanted))[:1]:
                    operands = ", ".join(f"{spelling(a.dtype)}({a[i]})" for a in operation.seen())
                    faults.append(
                        f"{operation.name} {operands} ({operation.kinds}) is {got[i]}, not {wide[i]}"
                    )
        assert not faults, "\n".join(faults)


def divide(a, b):
    return b and abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def modulo(a, b):
    return b and a % b


@pytest.mark.parametrize("dtype", INTEGERS, ids=spelling)
def test_integers(compiler, dtype):
    width, is_signed = 8 * np.dtype(dtype).itemsize, dtype[0] == "i"
    a, b, c = (samples(dtype, seed) for seed in range(3))
    count = below(width + 1, 3)
    offset = np.minimum(below(width, 4), width - count)
    checks = Checks()

    def add(name, operands, *functions, result=dtype, kinds=None):
        checks.add(name, operands, *(on_integers(each, result) for each in functions), kinds=kinds)

    def field(x, at, size):
        bits = x >> at & (1 << size) - 1
        return bits - (1 << size) if is_signed and size and bits >> size - 1 else bits

    def inserted(x, y, at, size):
        return x ^ (x ^ y << at) & (1 << size) - 1 << at

    for name in ("add", "sub", "mul", "and", "or", "xor"):
        add(name, [a, b], getattr(operator, f"__{name}__"))
    for name, function in COMPARISONS.items():
        add(name, [a, b], function, result=bool)
    for name, function in {"div": divide, "mod": modulo}.items():
        add(name, [a, b], function)
        for divisor in (0, 1, 8, 10, -1, -8, -(2 ** (width - 1))):
            add(name, [a, constant(divisor, dtype)], function, kinds=["uc", "vc"])
    for distance in (b, samples("u4", 5), samples("i8", 6), samples("u1", 7)):
        add("shl", [a, distance], lambda x, y: x << y % width)
        add("shr", [a, distance], lambda x, y: x >> y % width)
    add("neg", [a], operator.neg)
    add("not", [a], operator.invert)
    add("min", [a, b], min)
    add("max", [a, b], max)
    add("clamp", [a, b, c], lambda x, low, high: min(max(x, low), high))
    add("mul_extended", [a, b], operator.mul, lambda x, y: x * y >> width)
    if is_signed:
        add("abs", [a], abs)
        add("sign", [a], lambda x: (x > 0) - (x < 0))
    else:
        add("add_carry", [a, b], operator.add, lambda x, y: x + y >> width)
        add("sub_borrow", [a, b], operator.sub, operator.lt)
    add("bit_extract", [a, offset, count], field)
    add("bit_insert", [a, b, offset, count], inserted)
    add("bit_reverse", [a], lambda x: int(f"{x % 2**width:0{width}b}"[::-1], 2))
    for result in ("i4", dtype):
        add("bit_count", [a], lambda x: (x % 2**width).bit_count(), result=result)
        add("find_lsb", [a], lambda x: (x & -x).bit_length() - 1, result=result)
        add("find_msb", [a], lambda x: max(x, ~x).bit_length() - 1, result=result)
    checks.run(compiler)


def test_booleans(compiler):
    a, b = samples(bool, 0), samples(bool, 1)
    checks = Checks()
    checks.add("not", [a], operator.invert)
    for name in ("and", "or", "xor", "eq", "ne"):
        checks.add(name, [a, b], getattr(operator, f"__{name}__"))
        for value in (False, True):
            checks.add(name, [a, constant(value, bool)], getattr(operator, f"__{name}__"), kinds=["uc", "vc"])
    checks.run(compiler)


def either_of(function):
    """Of two zeros or two NaNs, min and max may give any."""
    return lambda x, y: np.ma.array(function(x, y), mask=(x == 0) & (y == 0) | np.isnan(x) & np.isnan(y))


def smoothstep(low, high, x):
    t = np.fmin(np.fmax((x - low) / (high - low), 0), 1)
    return t * t * (3 - 2 * t)


def scaled(x, exponent):
    result = np.ldexp(x, exponent.astype("f8").clip(-9999, 9999).astype("i4"))
    return np.ma.array(result, mask=(result != 0) & (abs(result) < np.finfo(x.dtype).tiny))


@pytest.mark.parametrize("dtype", FLOATS, ids=spelling)
def test_floats(compiler, dtype):
    a, b, c = (samples(dtype, seed) for seed in range(3))
    checks = Checks()

    def add(name, operands, function, kinds=None):
        """Halves are computed as floats, and rounded once."""

        def reference(*values):
            return function(*(each.astype(max(dtype, "f4")) for each in values)).astype(dtype)

        checks.add(name, operands, reference, kinds=kinds)

    unary = {"neg": np.negative, "round": np.rint, "round_even": np.rint, "fract": lambda x: x - np.floor(x)}
    unary |= {name: getattr(np, name) for name in ("abs", "floor", "ceil", "trunc", "sqrt")}
    unary |= {"sign": lambda x: (x > 0) * 1.0 - (x < 0), "inverse_sqrt": lambda x: 1 / np.sqrt(x)}
    unary |= {
        "radians": lambda x: x * x.dtype.type(np.pi / 180),
        "degrees": lambda x: x * x.dtype.type(180 / np.pi),
    }
    binary = {"add": np.add, "sub": np.subtract, "mul": np.multiply, "div": np.divide}
    binary |= {"mod": lambda x, y: x - y * np.floor(x / y), "step": lambda edge, x: ~(x < edge)}
    binary |= {"min": either_of(np.fmin), "max": either_of(np.fmax)}
    for name, function in unary.items():
        add(name, [a], function)
    for name, function in binary.items():
        add(name, [a, b], function)
        for value in (0, 1, 3, -(2**15), NAN):
            add(name, [a, constant(value, dtype)], function, kinds=["uc", "vc"])
    add(
        "clamp",
        [a, constant(-1, dtype), constant(2, dtype)],
        lambda x, y, z: np.fmin(np.fmax(x, y), z),
        ["ucc", "vcc"],
    )
    add("mix", [a, b, c], lambda x, y, t: x * (1 - t) + y * t)
    add("fma", [a, b, c], lambda x, y, z: x * y + z)
    add("smoothstep", [a, b, c], smoothstep)
    for name, function in COMPARISONS.items():
        checks.add(name, [a, b], function)
    checks.add("is_nan", [a], np.isnan)
    checks.add("is_inf", [a], np.isinf)
    checks.add("modf", [a], lambda x: np.modf(x)[0], lambda x: np.modf(x)[1])
    checks.add("frexp", [a], lambda x: np.frexp(x)[0], lambda x: np.frexp(x)[1] * np.isfinite(x))
    reach = 2 * np.finfo(dtype).maxexp
    for exponent in (samples("i4", 3), samples("u8", 4), below(2 * reach, 5) - np.int32(reach)):
        checks.add("ldexp", [a, exponent], scaled)
    checks.run(compiler)


def conversion(to):
    def reference(x):
        if x.dtype.kind != "f" or np.dtype(to).kind not in "iu":
            return x.astype(to)
        whole, info = np.trunc(x.astype("f8")), np.iinfo(to)
        return np.ma.array(whole.astype(to), mask=~((whole >= info.min) & (whole < info.max + 1.0)))

    return reference


def test_conversions(compiler):
    checks = Checks()
    for source, to in product(["?", *INTEGERS, *FLOATS], repeat=2):
        x = samples(source, 0)
        checks.add("convert", [x], conversion(to))
        if source != to and source[1:] == to[1:]:
            x = np.where(x != x, x.dtype.type(NAN), x) if source in FLOATS else x
            checks.add("bitcast", [x], lambda each, to=to: each.view(to))
    checks.run(compiler)


def test_every_half(compiler):
    bits = np.arange(2**16).astype("u2")
    halves = bits.view("f2")
    between = (halves.astype("f8") + np.roll(halves, -1)) / 2
    checks = Checks()
    checks.add("bitcast", [bits], lambda x: x.view("f2"), kinds="v")
    checks.add("bitcast", [halves], lambda x: np.ma.array(x.view("u2"), mask=x != x), kinds="v")
    for dtype in ("f4", "f8"):
        ties = between.astype(dtype)
        for x in (ties, np.nextafter(ties, -INF, dtype=dtype), np.nextafter(ties, INF, dtype=dtype)):
            checks.add("convert", [x], conversion("f2"), kinds="v")
    checks.run(compiler)


def ulps(count):
    return lambda x, exact: count * np.spacing(abs(exact).astype("f4"))


def exponential(x, exact):
    return ulps(3 + 2 * abs(x))(x, exact)


def logarithmic(x, exact):
    return np.minimum(ulps(8)(x, exact), np.where((x >= 0.5) & (x <= 2), 2**-21, ulps(3)(x, exact)))


# The largest operand, and the error allowed by docs/wasm-math.md.
FUNCTIONS = {
    "sin": (np.sin, 1e5, lambda x, exact: 2**-22),
    "cos": (np.cos, 1e5, lambda x, exact: 2**-22),
    "tan": (np.tan, 1.5, ulps(8)),
    "asin": (np.arcsin, 1, ulps(6)),
    "acos": (np.arccos, 1, ulps(6)),
    "atan": (np.arctan, 1e38, ulps(6)),
    "sinh": (np.sinh, 89, lambda x, exact: 2 * exponential(x, exact)),
    "cosh": (np.cosh, 89, exponential),
    "tanh": (np.tanh, 1e38, ulps(16)),
    "asinh": (np.arcsinh, 1e38, ulps(16)),
    "acosh": (np.arccosh, 1e38, lambda x, exact: ulps(3)(x, exact) + 2**-22),
    "atanh": (np.arctanh, 1, ulps(16)),
    "exp": (np.exp, 87, exponential),
    "exp2": (np.exp2, 126, exponential),
    "log": (np.log, 1e38, logarithmic),
    "log2": (np.log2, 1e38, logarithmic),
}


def spread_over(limit, seed):
    """A third each: evenly, evenly among the small numbers, and by exponent."""
    random, shape = np.random.default_rng(seed), 2**14
    sizes = [random.uniform(0, limit, shape), random.uniform(0, min(limit, 4), shape)]
    sizes.append(np.exp(random.uniform(np.log(1e-30), np.log(limit), shape)))
    return (np.concatenate(sizes) * random.choice([1, -1], 3 * shape)).astype("f4")


def check_close(name, operands, got, exact, allowed):
    is_right = (abs(got - exact) <= allowed) | (got == exact) | np.isnan(got) & np.isnan(exact)
    for i in np.flatnonzero(~is_right)[:1]:
        pytest.fail(f"{name}({', '.join(str(each[i]) for each in operands)}) is {got[i]}, not {exact[i]}")


def test_precision(compiler):
    operations = [Operation(name, [spread_over(row[1], 0)], "v", ["f4"]) for name, row in FUNCTIONS.items()]
    for operation, [got] in zip(operations, run_operations(compiler, operations), strict=True):
        function, _, error = FUNCTIONS[operation.name]
        x = operation.operands[0].astype("f8")
        check_close(operation.name, [x], got, function(x), error(x, function(x)))


def test_precision_with_two_operands(compiler):
    random = np.random.default_rng(0)
    y, x = spread_over(1e6, 1), random.permutation(spread_over(1e6, 2))
    base, exponent = abs(spread_over(1e3, 3)) + np.float32(1e-3), random.permutation(spread_over(12, 4))
    operations = [Operation("atan2", [y, x], "vv", ["f4"]), Operation("pow", [base, exponent], "vv", ["f4"])]
    for known in (0.5, 2, 5, 12, 2.2, -1):
        operations.append(Operation("pow", [base, np.full_like(base, known)], "vc", ["f4"]))
    for operation, [got] in zip(operations, run_operations(compiler, operations), strict=True):
        a, b = (each.astype("f8") for each in operation.operands)
        exact = np.arctan2(a, b) if operation.name == "atan2" else a**b
        count = 6 if operation.name == "atan2" else 3 + abs(b) * (2 + 3 * abs(np.log2(a)))
        check_close(operation.name, [a, b], got, exact, ulps(count)(a, exact))


@pytest.mark.parametrize("dtype", FLOATS, ids=spelling)
def test_special_values(compiler, dtype):
    """As in C, and the same whether the operands are uniform or varying."""
    x, y = (
        np.array(each).repeat(4).astype(dtype)
        for each in zip(
            *product([0, -0.0, 1, -1, 0.75, 2, 200, -200, INF, -INF, NAN, 6e4], repeat=2), strict=True
        )
    )
    functions = {name: ([x], row[0]) for name, row in FUNCTIONS.items()}
    is_defined = ~np.signbit(x) & ((x != 1) | np.isfinite(y))
    functions |= {
        "atan2": ([x, y], np.arctan2),
        "pow": ([np.where(is_defined, x, y.dtype.type(2)), y], np.power),
    }
    operations = [
        Operation(name, operands, kind * len(operands), [dtype])
        for name, (operands, _) in functions.items()
        for kind in "vu"
    ]
    results = run_operations(compiler, operations)
    for operation, [varying], [uniform] in zip(operations[::2], results[::2], results[1::2], strict=True):
        exact = functions[operation.name][1](*(each.astype("f8") for each in operation.operands))
        exact = exact.astype(min(dtype, "f4")).astype("f8")
        allowed = np.nan_to_num(abs(exact), posinf=0) * (1e-3 if dtype == "f2" else 1e-4) + 1e-37
        check_close(operation.name, operation.operands, varying, exact, allowed)
        check_close(operation.name, operation.operands, uniform, varying, 0)


def test_exact_values(compiler):
    """Shaders count on these, though Vulkan does not promise them."""
    powers = np.arange(-126, 130).clip(max=127).astype("f4")
    quarters = (np.arange(256) % 5 * np.pi / 2).astype("f4")

    def two_to(power):
        """With AVX-512, numpy's own exp2 is not exact."""
        return np.ldexp(np.ones_like(power), power.astype("i4"))

    checks = Checks()
    checks.add("exp2", [powers], two_to)
    checks.add("log2", [two_to(powers)], lambda x: (np.frexp(x)[1] - 1).astype("f4"))
    checks.add("pow", [constant(2, "f4"), powers], lambda _, power: two_to(power))
    checks.add("pow", [-below(10, 0, "f4"), constant(3, "f4")], lambda x, y: x * x * x, kinds=["vc"])
    for name, function in {"sin": np.sin, "cos": np.cos}.items():
        checks.add(name, [quarters], lambda x, f=function: np.ma.masked_equal(f(x).round(), 0))
    checks.run(compiler)


def test_functions_are_called_in_large_code(compiler):
    x = spread_over(4, 0)[:COUNT]
    operations = [Operation("pow", [abs(x), x], kinds, ["f4"]) for kinds in ["vv", "uu"] * 300]
    results = run_operations(compiler, operations)
    assert np.array_equal(results[:2], results[-2:])


def test_sine_of_huge_numbers(compiler):
    x = spread_over(3e38, 0)
    for [got] in run_operations(compiler, [Operation(name, [x], "v", ["f4"]) for name in ("sin", "cos")]):
        assert (abs(got) <= 1).all()
