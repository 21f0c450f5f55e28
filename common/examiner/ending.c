#include "ending.h"

#include <stdio.h>
#include <string.h>

static void explain_no_start(const Run *run)
{
    enum {
        BAD_FORMAT = 193,
        OTHER_MACHINE = 216
    };
    const unsigned long missing_dll = 0xC0000135;
    if (run->ending == RUN_NEVER_STARTED) {
        if (run->status == BAD_FORMAT || run->status == OTHER_MACHINE) {
            printf("The program cannot run on this machine. Build it again, for x64.");
        } else {
            printf("The program could not be started: Windows error %lu.", run->status);
        }
    } else if (run->ending == RUN_OPENED_DIALOG) {
        printf("The program opened a dialog before it called the examiner: \"%s\"", run->dialog);
    } else if (run->ending == RUN_HUNG) {
        printf("The program ran, but never called the examiner, and was stopped. Is "
               "RunExaminer (in C, examine_this_engine) called before the message loop? Did you "
               "build again?");
    } else if (run->status == missing_dll) {
        printf("The program needs a DLL that is neither beside it nor installed.");
    } else {
        printf("The program ended, with status 0x%lX, before it called the examiner. Does "
               "it play when you start it in its own folder?",
               run->status);
    }
}

static void explain_freed_memory(const Event *fault, bool twice)
{
    int frame = fault->frame;
    int freed_in = (int)fault->x;
    if (fault->box == '.') {
        printf("Crash in frame %d: the engine used memory that it had freed in frame %d. It was "
               "not a box: perhaps an array that has grown and moved, or an object of the game's.",
               frame, freed_in);
    } else if (fault->box == '*') {
        printf("Crash in frame %d: the engine used a box that it had freed in frame %d.", frame,
               freed_in);
    } else if (twice) {
        printf("Crash in frame %d: the engine freed box %c, which it had already freed in frame "
               "%d.",
               frame, fault->box, freed_in);
    } else {
        printf("Crash in frame %d: the engine used box %c, which it had freed in frame %d.", frame,
               fault->box, freed_in);
    }
}

static bool is(const Event *event, const char *name)
{
    return strcmp(event->name, name) == 0;
}

static void explain_stop(const Run *run, const Event *last)
{
    int frame = last->frame > 0 ? last->frame : 0;
    if (run->ending == RUN_OPENED_DIALOG) {
        printf("In frame %d the program opened a dialog, and was stopped: \"%s\"", frame,
               run->dialog);
    } else if (run->ending == RUN_HUNG) {
        printf("Frame %d never ended, and the program was stopped. Is there a loop that does not "
               "advance?",
               frame);
    } else if (is(last, "used_freed") || is(last, "freed_twice")) {
        explain_freed_memory(last, is(last, "freed_twice"));
    } else if (is(last, "cut_address")) {
        printf("Crash in frame %d: the engine used an address that had lost its upper 32 bits. Is "
               "a pointer kept in a DWORD, where it needs a DWORD_PTR?",
               frame);
    } else if (is(last, "used_null")) {
        printf("Crash in frame %d: the engine dereferenced a null pointer.", frame);
    } else if (is(last, "overran")) {
        printf("Crash in frame %d: the engine went past the end of an array or an object.", frame);
    } else if (is(last, "bad_address")) {
        printf("Crash in frame %d: the engine dereferenced a pointer that holds no valid address.",
               frame);
    } else if (is(last, "stack_overflow")) {
        printf("Crash in frame %d: the stack overflowed. Does a function call itself?", frame);
    } else if (is(last, "aborted")) {
        printf("Crash in frame %d: an assert failed, or an exception was not caught.", frame);
    } else if (is(last, "crashed")) {
        printf("Crash in frame %d: a division by zero, or a function that returns no value.",
               frame);
    } else {
        printf("The program ended in frame %d, with status 0x%lX.", frame, run->status);
    }
}

bool ending_explain(const char *label, const Run *run, const Trace *trace)
{
    if (trace_find(trace, "end", ANY_BOX, ANY_FRAME) != NULL) {
        return false;
    }
    printf("%s: ", label);
    if (trace->count == 0) {
        explain_no_start(run);
    } else {
        explain_stop(run, &trace->events[trace->count - 1]);
    }
    printf("\n");
    if (trace->printed[0] != '\0') {
        printf("printed: %s\n", trace->printed);
    }
    return true;
}
