/* What _watch.c and _watch.py share. cffi reads this file, so it has no preprocessor lines. */

/* What the program may do with a byte of RAM. */
enum { READ = 1, WRITE = 2, CODE = 4, ENTRY = 8, UNSET = 16 };
enum { ODD_ACCESS = 1, BAD_READ, BAD_WRITE, UNSET_READ, BAD_JUMP, STACK_OVERFLOW };
enum { TRAIL = 8 };

struct watch {
    uint8_t *rights;   /* for each byte of RAM */
    uint32_t *writers; /* likewise: the instruction that wrote it last, or 0 */
    uint64_t *runs;    /* the next four: for each word of RAM where an instruction starts */
    uint64_t *cycles;
    uint32_t *lowest_next;  /* the lowest and highest address that followed it, inverted */
    uint32_t *highest_next; /* and plain, so that 0 means none for both */
    unsigned (*get_register)(void *, int);
    int (*cycles_run)(void);
    void (*report)(int fault, uint32_t address);
    uint32_t ram_size, stack_limit, lowest_sp;
    uint32_t trail[TRAIL], steps; /* the program's last instructions, as a ring */
    int32_t inside, failed, started;
};

void watch_select(struct watch *chosen);
void watch_instruction(unsigned pc);
void watch_access(int mode, int width, unsigned address, unsigned value, void *context);
void watch_unmapped(int mode, int width, unsigned address, void *context);

/* From machine68k's C core. */
unsigned m68k_get_reg(void *context, int number);
int m68k_cycles_run(void);
void m68k_set_instr_hook_callback(void (*hook)(unsigned));
void mem_set_trace_func(void (*hook)(int, int, unsigned, unsigned, void *), void *context);
void mem_set_invalid_func(void (*hook)(int, int, unsigned, void *), void *context);
void mem_set_trace_mode(int on);
