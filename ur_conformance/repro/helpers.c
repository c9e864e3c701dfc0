/* The helpers of a reproducer. Each paragraph defines one, and a program gets only those that it uses. */

ur_result_t urPrintResult(ur_result_t value, char *buffer, size_t size, size_t *needed);

static ur_result_t print_result(ur_result_t result) {
  char name[128] = "";
  urPrintResult(result, name, sizeof name, NULL);
  printf(" -> %s\n", name);
  return result;
}

/* The defect shows only if each of its symptoms does. */
#define SYMPTOM(sign) if (!(sign)) puts("\nNOT REPRODUCED: `" #sign "` is false"), fflush(stdout), _Exit(0)

#define NEED(holds, otherwise) if (!(holds)) puts("\nNOT CHECKED: " otherwise), fflush(stdout), _Exit(2)

#define TRY(call) (printf("%s", #call), fflush(stdout), print_result(call))

#define CALL(call) printf("%s", #call), fflush(stdout); NEED(!print_result(call), "the last call failed")

#define FAILS(call) printf("%s", #call), fflush(stdout); NEED(print_result(call), "the last call succeeded")

/* An output starts as garbage, as an uninitialised variable might. */
#define OUT(variable) memset(&(variable), 0xA5, sizeof(variable))

#define UNWRITTEN(variable) (memcmp(&(variable), memset((char[64]){0}, 0xA5, 64), sizeof(variable)) == 0)

#define SHOW(number) printf("    %s is %llu\n", #number, (unsigned long long)(number))

static void load(void *memory, size_t size, const char *path) {
  FILE *file = fopen(path, "rb");
  NEED(file && fread(memory, 1, size, file) == size, "a file that belongs beside repro.c cannot be read");
  fclose(file);
}

/* In the test, the wrong bytes lay from offset `first` to `last`. */
static bool differs(const void *observed, const void *expected, size_t size, size_t first, size_t last) {
  const unsigned char *is = observed, *right = expected;
  size_t count = 0;
  for (size_t at = 0; at < size; at++) {
    if (is[at] != right[at] && !count++) printf("    byte %zu is %02x, not %02x\n", at, is[at], right[at]);
    NEED(is[at] == right[at] || (at + 8 >= first && at <= last + 8), "other bytes are wrong than in the test");
  }
  return count > 0;
}

static uintptr_t word(const void *memory, size_t offset) {
  uintptr_t value;
  memcpy(&value, (const char *)memory + offset, sizeof value);
  return value;
}

static void put(void *memory, uintptr_t address) { memcpy(memory, &address, sizeof address); }

/* The BINARIES query writes to the addresses that its buffer holds. */
static void give_room(void *addresses, size_t size) {
  for (size_t at = 0; at + 8 <= size; at += 8)
    if (word(addresses, at)) put((char *)addresses + at, (uintptr_t)calloc(1, 64 << 20));
}

/* Whether one of the 64 guard bytes before or after the buffer has changed. */
static bool is_overrun(const unsigned char *buffer, size_t size) {
  for (int at = 0; at < 64; at++)
    if (buffer[-1 - at] != 0xC3 || buffer[size + at] != 0xC3) return true;
  return false;
}

static bool is_none_of(uintptr_t address, const uintptr_t *known) {
  while (*known && *known != address) known++;
  return address && !*known;
}

static bool has_device(const ur_device_handle_t *devices, size_t count, const char *wanted) {
  for (char name[256]; count--;)
    if (devices[count] && !urDeviceGetInfo(devices[count], UR_DEVICE_INFO_NAME, sizeof name, name, NULL))
      if (strcmp(name, wanted) == 0) return true;
  return false;
}

static bool is_text(const char *text, size_t size) {
  for (; size && *text; size--, text++)
    if ((*text < ' ' || *text > '~') && *text != '\n') return false;
  return size > 0;
}

/* The test imported a plain file, which only a simulated driver takes for another API's object. */
static int new_file(void) {
  FILE *file = tmpfile();
  NEED(file && !ftruncate(fileno(file), 16 << 20), "a temporary file cannot be made");
  return fileno(file);
}

static void on_a_new_thread(void *(*work)(void *)) {
  pthread_t thread;
  NEED(!pthread_create(&thread, NULL, work, NULL), "a thread cannot be started");
  pthread_join(thread, NULL);
}

/* `python -m ur_conformance.repro.host` sets this, if it puts a simulated driver beneath the adapter. */
long (*simulator)(const char *request, uintptr_t handle);

static long ask_simulator(const char *request, uintptr_t handle) {
  NEED(simulator, "the next step needs the simulated driver: use the commands in report.md that start it");
  return simulator(request, handle);
}

typedef uintptr_t (*driver_function)(uintptr_t, ...);

static driver_function driver(const char *library, const char *name) {
  void *loaded = dlopen(library, RTLD_NOW | RTLD_NOLOAD), *function = loaded ? dlsym(loaded, name) : NULL;
  printf("%s()\n", name);
  NEED(function, "the driver lacks the function of the last call");
  return (driver_function)function;
}

/* Asks zeKernelGetProperties, with the extension that gives the size of the register file. */
static uint32_t registers_by_level_zero(ur_kernel_handle_t kernel) {
  struct { uint32_t stype; void *pNext; uint32_t fields[32]; } file = {0x30012}, properties = {0x1E, &file};
  ur_native_handle_t native;
  CALL(urKernelGetNativeHandle(kernel, &native));
  int error = driver("libze_loader.so.1", "zeKernelGetProperties")(native, &properties);
  NEED(!error && file.fields[0], "this driver does not give the size of a kernel's register file");
  return file.fields[0];
}
