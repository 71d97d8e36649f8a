package email_test

import (
	"fmt"
	"log"

	"bayeslab/models/email"
)

func ExampleRead() {
	msg, err := email.Read([]byte(`Subject: =?utf-8?Q?Your_account?=
Content-Type: text/html

<p>Sign in at <a href="https://thief.example/">www.b<i>an</i>k.com</a>
<p style="font-size:0">minutes of the meeting`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n%s\nhidden: %s\n", msg.Subject, msg.Text, msg.Hidden)
	fmt.Println(msg.Links[0].Text, "leads to", msg.Links[0].Host)
	// Output:
	// Your account
	// Sign in at www.bank.com
	// hidden: minutes of the meeting
	// www.bank.com leads to thief.example
}
