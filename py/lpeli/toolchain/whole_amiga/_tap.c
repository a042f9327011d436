/* Preloaded into FS-UAE, in place of a window and a loudspeaker. It replaces only calls of system
 * libraries, and changes nothing in the emulation. Its files are in the working directory:
 *
 *   picture   a `struct picture`, shared with the host
 *   sound     every sample: 16 bits, stereo
 *
 * When the emulator needs leave to run another frame, it prints <waiting N>, where N frames have
 * been allowed so far.
 */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define ORIGINAL(name) \
    ({ static __typeof__(&name) found; found ? found : (found = dlsym(RTLD_NEXT, #name)); })
#define VIDEO_BUFFER_SIZE (752 * 572 * 4)
#define SECOND 1000000
#define AL_SOURCE_STATE 0x1010
#define AL_PLAYING 0x1012
#define AL_BUFFERS_PROCESSED 0x1016

int64_t g_get_monotonic_time(void);

static struct picture {
    volatile uint32_t finished, measured; /* frames; the size is the newest one's when they agree */
    volatile uint32_t width, height;
    uint32_t pixels[];
} *picture;

static pid_t host;
static int sound, sound_buffer_size;
static uint8_t *sound_buffer, gathered[2 * 44100]; /* as large as FS-UAE's own */
static void *frame_finished, *frame_allowed; /* the conditions that two threads wait for */
static uint32_t frames_allowed, queued_buffer;

__attribute__((constructor)) static void open_files(void)
{
    int file = open("picture", O_RDWR);
    picture = mmap(NULL, lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    sound = open("sound", O_WRONLY | O_APPEND);
    host = getppid();
}

/* All three video buffers are the shared one, which also has room for a graphics card's modes. */
void *g_malloc0(size_t size)
{
    return size == VIDEO_BUFFER_SIZE ? picture->pixels : ORIGINAL(g_malloc0)(size);
}

/* The main thread waits here for a picture, and the emulation's thread for the netplay server. */
int g_cond_wait_until(void *condition, void *mutex, int64_t time)
{
    if (getppid() != host)
        _exit(1); /* or it would run on for ever without its server */
    if (gettid() == getpid()) {
        frame_finished = condition;
        picture->measured = picture->finished;
        time = g_get_monotonic_time() + SECOND; /* FS-UAE would spin on a time that has passed */
    } else {
        frame_allowed = condition;
        printf("<waiting %u>", frames_allowed);
        fflush(stdout);
    }
    return ORIGINAL(g_cond_wait_until)(condition, mutex, time);
}

void g_cond_signal(void *condition)
{
    if (condition == frame_finished)
        picture->finished++;
    if (condition == frame_allowed)
        frames_allowed++;
    ORIGINAL(g_cond_signal)(condition);
}

int SDL_UpdateTexture(void *texture, const int *rectangle, const void *pixels, int pitch)
{
    picture->width = rectangle[2];
    picture->height = rectangle[3];
    return 0;
}

int SDL_RenderClear(void *renderer) { return 0; }
int SDL_RenderCopy(void *renderer, void *texture, const void *from, const void *to) { return 0; }
void SDL_RenderPresent(void *renderer) {}

/* FS-UAE clears its half-filled sound buffer as it leaves its debugger, so the samples are gathered
 * piece by piece. The rest of the buffer is kept at 0. */
static void gather_samples(void)
{
    for (int i = 0; i < sound_buffer_size; i++)
        gathered[i] |= sound_buffer[i];
}

/* A buffer counts as played at once, so that none is dropped however fast the emulator runs. */
void alBufferData(uint32_t buffer, int format, void *samples, int size, int rate)
{
    sound_buffer = samples;
    sound_buffer_size = size;
    gather_samples();
    if (write(sound, gathered, size) != size)
        _exit(1);
    memset(gathered, 0, size);
    memset(samples, 0, size);
}

/* FS-UAE's debugger reads its commands here. */
char *fgets(char *line, int size, FILE *file)
{
    if (file == stdin)
        gather_samples();
    return ORIGINAL(fgets)(line, size, file);
}

void alSourceQueueBuffers(uint32_t source, int count, const uint32_t *buffers)
{
    queued_buffer = buffers[0];
}

void alGetSourcei(uint32_t source, int what, int *value)
{
    *value = what == AL_SOURCE_STATE ? AL_PLAYING : what == AL_BUFFERS_PROCESSED && queued_buffer;
}

void alSourceUnqueueBuffers(uint32_t source, int count, uint32_t *buffers)
{
    buffers[0] = queued_buffer;
    queued_buffer = 0;
}
