package dev.dynaloom.it.mapper;

import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBIgnore;
import java.util.Date;

/** A flattened class, of which one property is listed. */
public class OldRange {
  private Date start;
  private Date end;

  public Date getStart() {
    return start;
  }

  public void setStart(Date start) {
    this.start = start;
  }

  @DynamoDBIgnore
  public Date getEnd() {
    return end;
  }

  public void setEnd(Date end) {
    this.end = end;
  }
}
