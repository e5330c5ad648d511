#include "host.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "measure.h"
#include "relay.h"
#include "server/base/memory.h"

/* All come from a few addresses, and games are brought to their stages faster than anybody plays. */
static const char configuration[] =
    "limits { per_address = 20000, commands_per_second = 100000, api_per_minute = 100000 }\n"
    "room 'free' {}\n";

static struct sockaddr_in loopback(long port)
{
    return (struct sockaddr_in){AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}};
}

/* Returns true in the child, which does not outlive this program. */
static bool fork_child(struct host *host)
{
    fflush(stdout);
    host->is_child = true;
    host->pid = fork();
    if (host->pid < 0)
        give_up("cannot start a process: %s", strerror(errno));
    if (host->pid == 0)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    return host->pid == 0;
}

static const char *tachiai_path(void)
{
    static char path[PATH_MAX + 16];
    char own[PATH_MAX] = "";
    if (readlink("/proc/self/exe", own, sizeof own - 1) < 0)
        give_up("cannot find this program: %s", strerror(errno));
    snprintf(path, sizeof path, "%s/tachiai", dirname(own));
    return path;
}

static void make_certificate(const struct host *host)
{
    int status;
    pid_t child = fork();
    if (child == 0 && chdir(host->folder) == 0 && freopen("log", "a", stderr))
        execlp("openssl", "openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
               "-nodes", "-subj", "/CN=localhost", "-keyout", "key.pem", "-out", "certificate.pem", NULL);
    if (child == 0)
        _exit(EXIT_FAILURE);
    if (waitpid(child, &status, 0) < 0 || status != 0)
        give_up("openssl cannot make a certificate. See %s/log", host->folder);
}

static bool write_configuration(const struct host *host)
{
    FILE *file = fopen("load.lua", "w");
    if (!file)
        return false;
    fprintf(file, "%s%s\n", configuration, host->configuration ?: "");
    if (host->has_tls)
        fprintf(file, "listen { tls = { certificate = [[%s/certificate.pem]], key = [[%s/key.pem]] } }\n",
                host->folder, host->folder);
    return fclose(file) == 0;
}

static _Noreturn void become_tachiai(const struct host *host, int output)
{
    const char *program = tachiai_path();
    if (chdir(host->folder) != 0 || !write_configuration(host) || !freopen("log", "a", stderr) ||
        dup2(output, STDOUT_FILENO) < 0)
        give_up("cannot prepare %s: %s", host->folder, strerror(errno));
    execl(program, program, "serve", "--config", "load.lua", "--data", "data", "--igs-port", "0",
          "--web-port", "0", NULL);
    give_up("cannot run %s: %s", program, strerror(errno));
}

int host_command(const struct host *host, const char *json_line)
{
    struct sockaddr_un address = {AF_UNIX};
    int length = snprintf(address.sun_path, sizeof address.sun_path, "%s/data/control.sock", host->folder);
    int descriptor = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (length >= (int)sizeof address.sun_path || descriptor < 0 ||
        connect(descriptor, &address, sizeof address) != 0 || dprintf(descriptor, "%s\n", json_line) < 0)
        give_up("cannot reach %s: %s", address.sun_path, strerror(errno));
    return descriptor;
}

static struct sockaddr_in read_address(const struct host *host, FILE *output)
{
    char line[128];
    if (!fgets(line, sizeof line, output) || !strchr(line, ':'))
        give_up("the server did not start. See %s/log", host->folder);
    return loopback(strtol(strrchr(line, ':') + 1, NULL, 10));
}

double host_start_tachiai(struct host *host)
{
    if (!*host->folder) {
        /* Not in /tmp, which may be memory: the journal belongs on a disk. */
        snprintf(host->folder, sizeof host->folder, "%s/tachiai-load-XXXXXX", getenv("TMPDIR") ?: "/var/tmp");
        if (!mkdtemp(host->folder))
            give_up("cannot make %s: %s. Set TMPDIR", host->folder, strerror(errno));
    }
    if (host->has_tls)
        make_certificate(host);
    int ends[2];
    if (pipe(ends) != 0)
        give_up("cannot make a pipe: %s", strerror(errno));
    int64_t began_ns = now_ns();
    if (fork_child(host))
        become_tachiai(host, ends[1]);
    close(ends[1]);
    FILE *output = must(fdopen(ends[0], "r"));
    host->lines = read_address(host, output);
    host->web = read_address(host, output);
    fclose(output);
    return ms_since(began_ns);
}

void host_start_relay(struct host *host)
{
    host->lines = loopback(0);
    socklen_t size = sizeof host->lines;
    int listening = socket(AF_INET, SOCK_STREAM, 0);
    if (listening < 0 || bind(listening, &host->lines, size) != 0 || listen(listening, SOMAXCONN) != 0 ||
        getsockname(listening, &host->lines, &size) != 0)
        give_up("cannot listen for the relay: %s", strerror(errno));
    if (fork_child(host))
        relay_serve(listening);
    close(listening);
}

void host_adopt(struct host *host, const char *address, pid_t pid)
{
    char text[32], *rest = text, *end = text;
    COPY_TEXT(text, address);
    strsep(&rest, ":");
    long port = rest ? strtol(rest, &end, 10) : 0;
    *host = (struct host){.pid = pid, .lines = loopback(port)};
    if (port < 1 || port > UINT16_MAX || *end || inet_pton(AF_INET, text, &host->lines.sin_addr) != 1)
        give_up("%s is not an IPv4 address with a port, such as 127.0.0.1:6969", address);
}

void host_kill(struct host *host)
{
    if (!host->is_child)
        return;
    kill(host->pid, SIGKILL);
    waitpid(host->pid, NULL, 0);
    host->is_child = false;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void host_remove(struct host *host)
{
    host_kill(host);
    if (*host->folder)
        nftw(host->folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

double host_cpu_us(const struct host *host)
{
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(host->pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        give_up("cannot read the CPU time of process %d", host->pid);
    return (double)used.tv_sec * 1e6 + (double)used.tv_nsec / 1e3;
}

double host_resident_kb(const struct host *host)
{
    char path[32], line[128] = "";
    snprintf(path, sizeof path, "/proc/%d/statm", host->pid);
    FILE *file = fopen(path, "r");
    if (!file || !fgets(line, sizeof line, file) || !strchr(line, ' '))
        give_up("cannot read %s", path);
    fclose(file);
    return strtod(strchr(line, ' '), NULL) * (double)sysconf(_SC_PAGESIZE) / 1000;
}
