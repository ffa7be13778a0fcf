//go:build !linux

package inference

func release([]byte) {}
