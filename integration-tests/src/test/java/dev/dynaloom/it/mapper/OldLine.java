package dev.dynaloom.it.mapper;

import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBAttribute;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBDocument;
import java.util.Date;

/** A nested document. */
@DynamoDBDocument
public class OldLine {
  private String url;
  private boolean free;
  private Date at;

  public String getURL() {
    return url;
  }

  public void setURL(String url) {
    this.url = url;
  }

  public boolean isFree() {
    return free;
  }

  public void setFree(boolean free) {
    this.free = free;
  }

  @DynamoDBAttribute(attributeName = "on")
  public Date getAt() {
    return at;
  }

  public void setAt(Date at) {
    this.at = at;
  }
}
