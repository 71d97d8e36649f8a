// Package normal gives Unicode's normal forms of text. A browser has the tables
// for them, so a program that runs in one need not download its own 50 kB.
package normal
