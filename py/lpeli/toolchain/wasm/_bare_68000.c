/* A 68000 with 1 MB of RAM and nothing else, for WebAssembly. It has no imports. */

#include "m68kcpu.c"
#include "m68kops.c"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define RAM_SIZE 0x100000
#define FAULT 0x400  /* where every exception leads */
#define RETURN 0x408 /* where a called routine returns to */
#define STOP 0x4e722700
#define STOP_SIZE 4

static unsigned char ram[RAM_SIZE];

unsigned m68k_read_memory_8(unsigned at) { return ram[at % RAM_SIZE]; }
unsigned m68k_read_memory_16(unsigned at) {
    return m68k_read_memory_8(at) << 8 | m68k_read_memory_8(at + 1);
}
unsigned m68k_read_memory_32(unsigned at) {
    return m68k_read_memory_16(at) << 16 | m68k_read_memory_16(at + 2);
}
void m68k_write_memory_8(unsigned at, unsigned value) { ram[at % RAM_SIZE] = value; }
void m68k_write_memory_16(unsigned at, unsigned value) {
    m68k_write_memory_8(at, value >> 8);
    m68k_write_memory_8(at + 1, value);
}
void m68k_write_memory_32(unsigned at, unsigned value) {
    m68k_write_memory_16(at, value >> 16);
    m68k_write_memory_16(at + 2, value);
}

/* Musashi refers to these, but a 68000 never reaches them. */
void m68040_fpu_op0(void) { __builtin_trap(); }
void m68040_fpu_op1(void) { __builtin_trap(); }
void m68881_mmu_ops(void) { __builtin_trap(); }
uint pmmu_translate_addr(uint at) { __builtin_trap(); }

/* Returns where the RAM is in the module's memory. Its first 2 KB are not the caller's. */
unsigned char *EXPORT(start)(void) {
    for (unsigned vector = 0; vector < FAULT; vector += 4)
        m68k_write_memory_32(vector, FAULT);
    m68k_write_memory_32(FAULT, STOP);
    m68k_write_memory_32(RETURN, STOP);
    m68k_init();
    m68k_set_cpu_type(M68K_CPU_TYPE_68000);
    m68k_pulse_reset();
    m68k_execute(1); /* uses up the reset's cycles */
    return ram;
}

/* Registers 0 to 7 are d0 to d7, and 8 to 15 are a0 to a7. */
unsigned EXPORT(get)(int number) { return m68k_get_reg(0, number); }
void EXPORT(set)(int number, unsigned value) { m68k_set_reg(number, value); }

/* Returns 0 if the routine has faulted, or has not returned within so many cycles. */
int EXPORT(call)(unsigned routine, unsigned stack, int cycles) {
    m68k_write_memory_32(stack - 4, RETURN);
    m68k_set_reg(M68K_REG_SP, stack - 4);
    m68k_set_reg(M68K_REG_PC, routine);
    CPU_STOPPED = 0;
    m68k_execute(cycles);
    return CPU_STOPPED && REG_PC == RETURN + STOP_SIZE;
}
