package inference

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim(void) { malloc_trim(0); }
#else
static void trim(void) {}
#endif
*/
import "C"

import (
	"os"
	"syscall"
	"unsafe"
)

// release gives back the memory that loading an embedded graph took: the binary's pages that hold it, which the
// system can read again, and the runtime's own passing copy.
func release(graph []byte) {
	page := os.Getpagesize()
	skipped := -int(uintptr(unsafe.Pointer(unsafe.SliceData(graph)))) & (page - 1)
	if whole := (len(graph) - skipped) / page * page; whole > 0 {
		_ = syscall.Madvise(graph[skipped:][:whole], syscall.MADV_DONTNEED) // It is only advice.
	}
	C.trim()
}
