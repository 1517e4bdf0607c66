"""Every limit, declared once. The build hands these to the page."""

MAX_FLOORS = 1_000_000
MAX_CASES = 1_000_000
MAX_INPUT_BYTES = 64_000_000
MAX_LINK_LENGTH = 100_000
MAX_K = 999_999_999  # a greater K reads as this one: neither can leave its floor
MAX_DIGITS = 4_000  # of N, A and B; Python refuses to convert much more
MAX_OUTPUT_LINES = 100_000  # on screen; a download has them all

JUDGE_FLOORS = 200  # the most that HDU and Luogu allow, and that Watch and Check use
TIME_LIMIT = 2.0  # seconds of the processor, for one run of a checked program
MAX_WAITING = 2.0  # seconds beyond that limit, for a program that only waits
SLOW_EFFORT = 0.1  # of that limit: after such a run, the checker is asked again what it wants
MAX_OUTPUT_BYTES = 1_000_000  # from one run of a checked program
MAX_ERROR_BYTES = 50_000_000  # to standard error, from the same
MAX_TEST_BYTES = 1_000_000  # of one of the user's own tests
MAX_TESTS = 200
MAX_SOURCE_BYTES = 200_000
MAX_PROGRAMS = 1_000  # in a class
MAX_CLASS_FILES = 100_000  # of any kind
MAX_PATH_DEPTH = 100  # folders, in a zip or a folder of homework
MAX_CLASS_BYTES = 64_000_000  # unpacked, of those that are read
MAX_BUILT_BYTES = 128_000_000  # that a compiler may write
MAX_SCRATCH_BYTES = 64_000_000  # that one run of a source may keep in files
MAX_MEGABYTES = 256  # of memory, for one run of a source
MAX_COMMAND_MEGABYTES = 1_024  # a command may bring a whole runtime, such as Java's
MAX_STEPS = 600_000_000  # for one run of C or C++ in the page, in place of the time limit
MAX_PYTHON_STEPS = 40_000_000  # the same for Python: turns of a loop, and calls
MAX_PYODIDE_SECONDS = 6  # on an idle desktop, for Python whose work is inside library calls
MAX_LOOKS = 2_000  # at a floor's K, in the run that takes a ride
MAX_PRINTS = 200  # whose lines one traced run notes
MAX_SWITCHES = 8_192  # in a traced copy
OTHER_GARBAGE, NO_GARBAGE = 21, 22  # two of those: unset variables get other first values, or 0

# For the C that is linked into a program, at the command and in the page.
C_DEFINES = [
    f"-DMAX_LOOKS={MAX_LOOKS}",
    f"-DMAX_PRINTS={MAX_PRINTS}",
    f"-DMAX_SWITCHES={MAX_SWITCHES}",
    f"-DOTHER_GARBAGE={OTHER_GARBAGE}",
    f"-DNO_GARBAGE={NO_GARBAGE}",
    f"-DMAX_MEGABYTES={MAX_MEGABYTES}",
]
