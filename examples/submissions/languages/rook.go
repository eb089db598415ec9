package main

import "fmt"

func main() {
	var t int
	var s string
	for fmt.Scan(&t); t > 0; t-- {
		fmt.Scan(&s)
		for i := byte(0); i < 64; i++ {
			if ('a'+i%8 == s[0]) != ('1'+i/8 == s[1]) {
				fmt.Printf("%c%c\n", 'a'+i%8, '1'+i/8)
			}
		}
	}
}
