package solitairebench.results;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** The one JSON configuration, and plain words for its errors. */
public final class Json {
    static final int MAX_NESTING = 32;

    public static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_NESTING)
                            .build())
                    .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                    .build())
            .enable(SerializationFeature.INDENT_OUTPUT)
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private Json() {}

    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value) + "\n";
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static BadInputException explain(String file, JsonProcessingException failure) {
        String message =
                String.valueOf(failure.getOriginalMessage()).lines().findFirst().orElse("");
        String cause = "malformed JSON: " + Printable.shortened(message, 200);
        if (failure instanceof JsonEOFException || message.contains("end-of-input")) {
            cause = "the file is truncated: its JSON never ends";
        } else if (failure instanceof StreamConstraintsException && message.contains("nesting")) {
            cause = "JSON nested deeper than the limit of " + MAX_NESTING + " levels";
        } else if (failure instanceof JsonMappingException mismatch) {
            cause = fieldOf(mismatch) + " is missing or not valid";
        }
        return new BadInputException(
                file, failure.getLocation() == null ? 1 : failure.getLocation().getLineNr(), cause);
    }

    private static String fieldOf(JsonMappingException mismatch) {
        var path = new StringBuilder();
        for (JsonMappingException.Reference step : mismatch.getPath()) {
            path.append(step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName());
        }
        if (mismatch.getCause() instanceof Field.Invalid invalid) {
            path.append('.').append(invalid.getMessage());
        }
        return path.isEmpty() ? "a value" : "the field " + Printable.quoted(path.substring(1));
    }
}
