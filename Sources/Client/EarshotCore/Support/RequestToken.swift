/// Tells one request from all others, so that a late answer to an earlier one can be ignored.
public typealias RequestToken = Int64
