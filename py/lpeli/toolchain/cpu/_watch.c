/* Checks every instruction and memory access of machine68k's CPU, and counts what runs.
 *
 * Hooks written in Python would do the same, ten times more slowly. _watch.py compiles this
 * file on first use.
 */
#include <stdint.h>

#include "_watch.h"

enum { MUSASHI_A7 = 15 };

static struct watch *w;

void watch_select(struct watch *chosen) { w = chosen; }

static void fail(int fault, uint32_t address)
{
    if (!w->failed) {
        w->failed = 1;
        w->report(fault, address);
    }
}

static void finish_instruction(uint32_t next, int rights, int now)
{
    uint32_t word = w->trail[(w->steps - 1) % TRAIL] / 2;
    uint32_t sp = w->get_register(0, MUSASHI_A7);

    if (now > w->started) /* the count restarts with each time slice */
        w->cycles[word] += now - w->started;
    if (~next > w->lowest_next[word])
        w->lowest_next[word] = ~next;
    if (next > w->highest_next[word])
        w->highest_next[word] = next;
    if (sp < w->lowest_sp)
        w->lowest_sp = sp;
    if (sp < w->stack_limit)
        fail(STACK_OVERFLOW, sp);
    if (next & 1)
        fail(ODD_ACCESS, next);
    if (!(rights & (CODE | ENTRY)))
        fail(BAD_JUMP, next);
}

void watch_instruction(unsigned pc)
{
    int rights = pc < w->ram_size ? w->rights[pc] : 0;
    int now = w->cycles_run();

    if (w->inside)
        finish_instruction(pc, rights, now);
    w->inside = rights & CODE;
    if (w->inside) {
        w->trail[w->steps++ % TRAIL] = pc;
        w->runs[pc / 2]++;
        w->started = now;
    }
}

void watch_access(int mode, int width, unsigned address, unsigned value, void *context)
{
    unsigned size = 1u << width;

    (void)value, (void)context;
    if (!w->inside)
        return;
    if (width && address & 1)
        fail(ODD_ACCESS, address);
    if (mode == 'R' && width == 1 && address < w->ram_size - 1 &&
        (w->rights[address] & w->rights[address + 1] & (READ | CODE)) == (READ | CODE))
        return; /* most accesses are instruction fetches */
    for (unsigned at = address; at != address + size; at++) {
        int rights = at < w->ram_size ? w->rights[at] : 0;

        if (mode == 'W') {
            if (rights & WRITE) {
                w->rights[at] = rights & ~UNSET;
                w->writers[at] = w->trail[(w->steps - 1) % TRAIL];
            } else {
                fail(BAD_WRITE, address);
            }
        } else if (!(rights & READ)) {
            fail(BAD_READ, address);
        } else if (rights & UNSET) {
            fail(UNSET_READ, address);
        }
    }
}

void watch_unmapped(int mode, int width, unsigned address, void *context)
{
    (void)width, (void)context;
    fail(mode == 'W' ? BAD_WRITE : BAD_READ, address);
}
