struct Payload { float distance; };
