/** Requests and replies as JSON, failures as the command line's messages, and jobs that outlast one request. */
@NullMarked
package dev.lamplighter.web.http;

import org.jspecify.annotations.NullMarked;
