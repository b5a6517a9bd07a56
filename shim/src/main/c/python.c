#include "python.h"

#include <dlfcn.h>
#include <string.h>

/* CPython's own functions. The newest, PyFrame_GetCode, came with 3.9. */
static struct {
    int (*is_running)(void), (*lock)(void), (*line)(void *);
    void *(*thread)(void), *(*frame)(void), *(*code)(void *), *(*attribute)(void *, const char *);
    const char *(*text)(void *);
    void (*unlock)(int), (*keep)(void *), (*drop)(void *);
    void (*save_error)(void **, void **, void **), (*restore_error)(void *, void *, void *);
} py;

#define FIND(field, name) (py.field || (py.field = dlsym(RTLD_DEFAULT, name)))

bool python_owns(const char *library) {
    return strstr(library, "/mpi4py/MPI.") && FIND(is_running, "Py_IsInitialized") &&
           FIND(lock, "PyGILState_Ensure") && FIND(unlock, "PyGILState_Release") &&
           FIND(thread, "PyGILState_GetThisThreadState") && FIND(frame, "PyEval_GetFrame") &&
           FIND(line, "PyFrame_GetLineNumber") && FIND(code, "PyFrame_GetCode") &&
           FIND(attribute, "PyObject_GetAttrString") && FIND(text, "PyUnicode_AsUTF8") &&
           FIND(keep, "Py_IncRef") && FIND(drop, "Py_DecRef") && FIND(save_error, "PyErr_Fetch") &&
           FIND(restore_error, "PyErr_Restore");
}

/* mpi4py calls MPI_Finalize when the interpreter is gone. */
struct python_frame python_enter(void) {
    if (!py.is_running() || !py.thread()) return (struct python_frame){0};
    struct python_frame entered = {.entered = true, .lock_state = py.lock()};
    void *frame = py.frame();
    if (frame) {
        entered.code = py.code(frame);
        entered.line = py.line(frame);
    }
    return entered;
}

void python_leave(struct python_frame frame) {
    if (frame.code) py.drop(frame.code);
    if (frame.entered) py.unlock(frame.lock_state);
}

/* The code holds the string, so that outlives this reference. */
static const char *name(void *code, const char *attribute) {
    void *string = py.attribute(code, attribute);
    const char *text = string ? py.text(string) : NULL;
    py.drop(string);
    return text ? text : "";
}

struct python_names python_names(struct python_frame frame) {
    if (!frame.code) return (struct python_names){"", ""};
    void *type, *value, *traceback;
    py.keep(frame.code);
    py.save_error(&type, &value, &traceback);
    struct python_names names = {name(frame.code, "co_filename"), name(frame.code, "co_name")};
    py.restore_error(type, value, traceback);
    return names;
}
