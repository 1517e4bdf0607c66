/* What a traced copy calls (toolchain/traced_copy.py), at the command line and in the page.
 * It uses no library, and its names start with __, so it clashes with no name of the program's.
 * toolchain/requests.py says what each note means, and limits.py defines MAX_LOOKS and the like. */

/* The runner's side: scratch.c, or the page's support.c. */
void __lift_note(const char *word, long long first, long long second, long long third);
long long __lift_setting(int which); /* 0 past the last */
long long __lift_printed(void); /* bytes so far, once flushed */
void __lift_halt(void);

enum { MOST_LOOPS = 256, MOST_NOTED = 8 };
enum { FIRST_CHECKPOINT = 1 << 10, PADDING = 1 << 16 };
enum { MOST_GARBAGE = 1 << 9 }; /* numbers in one array */

struct loop { int line; long long entered_at, turned_at; };

/* Padded, so that a stray index does not reach it. */
static struct {
    char below[PADDING];
    long long most_steps, is_tracing;
    long long steps, checkpoint, printed;
    int line, prints, looks, has_fallen, has_taken, strays, stray_lines[MOST_NOTED];
    struct loop loops[MOST_LOOPS];
    char above[PADDING];
} watch;

char __lift_on[MAX_SWITCHES];

/* The setting is the most steps, whether to tell, and then the switches that are on. */
__attribute__((constructor(101))) static void begin(void) {
    watch.most_steps = __lift_setting(0);
    watch.is_tracing = __lift_setting(1);
    for (int which = 2; __lift_setting(which); which++) __lift_on[__lift_setting(which)] = 1;
    watch.checkpoint = FIRST_CHECKPOINT;
}

/* What has been printed since the last statement began was printed by it. */
static void note_printing(void) {
    if (!watch.is_tracing || watch.prints >= MAX_PRINTS) return;
    long long printed = __lift_printed();
    if (printed <= watch.printed) return;
    __lift_note("print", watch.line, printed, 0);
    watch.printed = printed;
    watch.prints++;
}

void __lift_last_words(void) {
    if (watch.line) __lift_note("at", watch.line, 0, 0);
}

__attribute__((destructor)) static void end(void) {
    __lift_last_words();
    if (watch.steps) __lift_note("steps", watch.steps, 0, 0);
}

static void halt(void) {
    __lift_note("stopped steps", 0, 0, 0);
    __lift_halt();
}

/* The loop that it is stuck in has been entered only in the first half of the run, and has still
 * turned in the last quarter. Of those, it is the one entered last. */
static void note_loop(void) {
    struct loop stuck = {0, -1, 0};
    for (int i = 0; i < MOST_LOOPS; i++) {
        struct loop loop = watch.loops[i];
        int is_old = loop.entered_at < watch.steps / 2;
        int is_turning = loop.turned_at > watch.steps / 4 * 3;
        if (is_old && is_turning && loop.entered_at > stuck.entered_at) stuck = loop;
    }
    __lift_note("loop", stuck.line, 0, 0);
}

int __lift_at(int line) {
    note_printing();
    watch.line = line;
    watch.steps++;
    if (watch.steps == watch.most_steps) halt();
    if (watch.steps == watch.checkpoint) {
        note_loop();
        watch.checkpoint *= 2;
    }
    return 0;
}

int __lift_enter(int line, int loop) {
    watch.loops[loop % MOST_LOOPS].line = line;
    watch.loops[loop % MOST_LOOPS].entered_at = watch.steps;
    return __lift_at(line);
}

int __lift_turn(int line, int loop) {
    watch.loops[loop % MOST_LOOPS].turned_at = watch.steps;
    return __lift_at(line);
}

/* A function keeps its caller's line, and goes back to it. */
int __lift_here(void) { return watch.line; }

void __lift_back(int *line) {
    note_printing();
    if (*line) watch.line = *line;
}

void __lift_falls(int line) {
    if (!watch.has_fallen++) __lift_note("falls", line, 0, 0);
}

void __lift_takes(int line, int is_empty) {
    if (is_empty && !watch.has_taken++) __lift_note("empty", line, 0, 0);
}

static int is_first_stray_on(int line) {
    for (int i = 0; i < watch.strays; i++)
        if (watch.stray_lines[i] == line) return 0;
    if (watch.strays >= MOST_NOTED) return 0;
    watch.stray_lines[watch.strays++] = line;
    return 1;
}

void __lift_stray(int line, long long size, long long index) {
    if (is_first_stray_on(line)) __lift_note("stray", line, index, size);
}

long long __lift_index(int line, long long size, long long index) {
    if (index < 0 || index >= size) __lift_stray(line, size, index);
    return index;
}

long long __lift_look(long long index) {
    if (!watch.is_tracing) return index;
    __lift_note("look", index, 0, 0);
    if (++watch.looks == MAX_LOOKS) halt();
    return index;
}

/* What a stack may be left holding. Each could pass for a mark, or for the lack of one. */
void __lift_garbage(unsigned long long address, long long bytes, int width) {
    static const long long garbage[] = {0x0101010101010101, 1, -1};
    void *place = (void *)(__UINTPTR_TYPE__)address;
    for (int i = 0; i < MOST_GARBAGE && i * width < bytes; i++) {
        long long value = garbage[(i + __lift_on[OTHER_GARBAGE]) % 3];
        if (__lift_on[NO_GARBAGE]) value = 0;
        if (width == 1) ((char *)place)[i] = value;
        if (width == 2) ((short *)place)[i] = value;
        if (width == 4) ((int *)place)[i] = value;
        if (width == 8) ((long long *)place)[i] = value;
    }
}

/* A variable with no first value gets 0; or, if its switch is on, something else. */
void __lift_unset(int number, unsigned long long address, long long bytes, int width) {
    volatile char *place = (char *)(__UINTPTR_TYPE__)address;
    for (long long i = 0; i < bytes; i++) place[i] = __lift_on[number];
    if (__lift_on[number]) __lift_garbage(address, bytes, width);
}
