#include "optional.h"

#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The symbols that one loaded file exports. */
struct exports {
    ElfW(Sym) *symbols;
    const char *names;
    const uint32_t *hash;
};

static struct exports exports_of(const struct dl_phdr_info *file) {
    struct exports found = {0};
    for (int i = 0; i < file->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &file->dlpi_phdr[i];
        if (part->p_type != PT_DYNAMIC) continue;
        for (const ElfW(Dyn) *tag = (void *)(file->dlpi_addr + part->p_vaddr); tag->d_tag; tag++) {
            /* The loader makes these addresses absolute only where it can write. */
            ElfW(Addr) address = tag->d_un.d_ptr;
            void *table = (void *)(address < file->dlpi_addr ? address + file->dlpi_addr : address);
            if (tag->d_tag == DT_SYMTAB) found.symbols = table;
            if (tag->d_tag == DT_STRTAB) found.names = table;
            if (tag->d_tag == DT_GNU_HASH) found.hash = table;
        }
    }
    return found;
}

/* The table is four counts, a Bloom filter, the buckets, and a hash for each symbol it covers. */
static ElfW(Sym) *definition(struct exports in, const char *name) {
    if (!in.hash || !in.hash[0]) return NULL;
    uint32_t hash = 5381, first = in.hash[1];
    for (const char *at = name; *at; at++) hash = 33 * hash + (unsigned char)*at;
    const uint32_t *buckets = in.hash + 4 + in.hash[2] * (sizeof(ElfW(Addr)) / sizeof(uint32_t));
    const uint32_t *hashes = buckets + in.hash[0];
    for (uint32_t i = buckets[hash % in.hash[0]]; i && i >= first; i++) {
        ElfW(Sym) *symbol = &in.symbols[i];
        if (symbol->st_shndx != SHN_UNDEF && !strcmp(in.names + symbol->st_name, name))
            return symbol;
        if (hashes[i - first] & 1) break;
    }
    return NULL;
}

/* The segment of that file which holds the address, or null. */
static const ElfW(Phdr) *segment_of(const struct dl_phdr_info *file, const void *address) {
    for (int i = 0; i < file->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &file->dlpi_phdr[i];
        ElfW(Addr) offset = (ElfW(Addr))address - file->dlpi_addr - part->p_vaddr;
        if (part->p_type == PT_LOAD && offset < part->p_memsz) return part;
    }
    return NULL;
}

struct search {
    const char *name;
    bool has_mpi, has_name;
};

static int search_in(struct dl_phdr_info *file, size_t size, void *state) {
    (void)size;
    struct search *search = state;
    if (segment_of(file, search_in)) return 0;
    struct exports exports = exports_of(file);
    search->has_mpi |= definition(exports, "PMPI_Init") != NULL;
    search->has_name |= definition(exports, search->name) != NULL;
    return 0;
}

bool mpi_lacks(const char *name) {
    struct search search = {.name = name};
    dl_iterate_phdr(search_in, &search);
    return search.has_mpi && !search.has_name;
}

struct offer {
    const struct optional *functions;
    size_t count;
};

/* Where the shim may not change its own symbols, each is offered whatever the MPI has. */
static int rewrite_if_own(struct dl_phdr_info *file, size_t size, void *state) {
    (void)size;
    if (!segment_of(file, rewrite_if_own)) return 0;
    const struct offer *offer = state;
    struct exports own = exports_of(file);
    const ElfW(Phdr) *part = segment_of(file, own.symbols);
    size_t skew = part->p_vaddr % (size_t)sysconf(_SC_PAGESIZE), bytes = skew + part->p_memsz;
    void *start = (void *)(file->dlpi_addr + part->p_vaddr - skew);
    if (part->p_flags != PF_R || mprotect(start, bytes, PROT_READ | PROT_WRITE) != 0) return 1;
    for (size_t i = 0; i < offer->count; i++) {
        ElfW(Sym) *symbol = definition(own, offer->functions[i].name);
        if (!symbol) continue;
        symbol->st_value = (ElfW(Addr))offer->functions[i].resolver - file->dlpi_addr;
        symbol->st_info = ELF64_ST_INFO(STB_GLOBAL, STT_GNU_IFUNC);
    }
    mprotect(start, bytes, PROT_READ);
    return 1;
}

void offer_by_resolvers(const struct optional *functions, size_t count) {
    dl_iterate_phdr(rewrite_if_own, &(struct offer){functions, count});
}
